import type { Suite } from "./suite.ts";

/** To add a suite, export `cases` from a file in suites/ and name it here. */
export const SUITES: Readonly<Record<string, () => Promise<{ cases: Suite }>>> = {
  tables: () => import("./suites/tables.ts"),
  frame: () => import("./suites/frame.ts"),
  battles: () => import("./suites/battles.ts"),
  books: () => import("./suites/books.ts"),
  "book-chance": () => import("./suites/book-chance.ts"),
};
