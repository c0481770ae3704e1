// What anyone may read of a description.

/** Its mark-up, less the secret blocks that have not been revealed. */
export function publicBody(html: string): HTMLElement {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  return body;
}

/** Text with each labelled link, such as `@UUID[…]{the map}`, as its label. */
export const withLinksAsLabels = (text: string): string =>
  text.replace(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1");

/** Its paragraphs as plain text, up to its first horizontal rule. */
export function publicText(html: string): string {
  const [shown = ""] = html.split(/<hr\b/i);
  const body = publicBody(shown.replaceAll("\n", " "));
  for (const block of body.querySelectorAll("p, li, br, div, tr, h1, h2, h3, h4")) block.after("\n");
  const lines = withLinksAsLabels(body.textContent).split("\n");
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}
