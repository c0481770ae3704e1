// Text that was copied out of a PDF has a form feed after each page, and the page's number just above it.

const LEAST_PAGES = 3;
const PAGE_NUMBER = /^\s*(?:[-–—] ?|page )?(\d{1,4})(?: ?[-–—])?\s*$/i;

/** Blanks the numbers at the foot of the pages, which would pass for sections'. They rise by one with each page. */
export function withoutPageNumbers(text: string): string {
  if (!text.includes("\f")) return text;
  const pages = text.split("\f").map((page, index) => {
    const end = page.trimEnd().length;
    const start = Math.max(page.lastIndexOf("\n", end - 1), page.lastIndexOf("\r", end - 1)) + 1;
    return { page, start, end, offset: Number(PAGE_NUMBER.exec(page.slice(start, end).trim())?.[1]) - index };
  });
  const counts = new Map<number, number>();
  for (const { offset } of pages) if (!Number.isNaN(offset)) counts.set(offset, (counts.get(offset) ?? 0) + 1);
  // A page that was left out of the copy changes the offset of those after it.
  const isNumbered = ({ offset }: { offset: number }) => (counts.get(offset) ?? 0) >= LEAST_PAGES;
  if (pages.filter(isNumbered).length < pages.length / 2) return text;
  return pages
    .map((one) => (isNumbered(one) ? one.page.slice(0, one.start) + one.page.slice(one.end) : one.page))
    .join("\f");
}
