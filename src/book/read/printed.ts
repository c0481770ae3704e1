// Our own printed page is the one web page that is read as a book: as the numbered prose that it prints.
import { PRINT_GENERATOR } from "./draft.ts";
import { visitHtml } from "./html.ts";
import { escapeMarkdown } from "./inline.ts";

export const isPrinted = (text: string): boolean =>
  text.slice(0, 500).includes(`<meta name="generator" content="${PRINT_GENERATOR}">`);

export function printedText(html: string): string {
  const parts: string[] = [];
  let [shown, heading] = [false, false];
  const breakAt = (tag: string) => parts.push(/^(?:p|h\d|div|blockquote|tr)$/.test(tag) ? "\n\n" : "");
  visitHtml(html, {
    open(tag) {
      [shown, heading] = [shown || tag === "main", tag === "h2"];
      breakAt(tag);
    },
    close: breakAt,
    text(text) {
      if (shown)
        parts.push(
          heading && /^\d+$/.test(text)
            ? `§${text}`
            : text.replace(/[*_`<[\]\\]/g, escapeMarkdown).replaceAll("\u00a0", " "),
        );
    },
  });
  return parts.join("");
}
