# Icons of the windows that import and check a book.
glyph:
  save-arrow: delapouite
