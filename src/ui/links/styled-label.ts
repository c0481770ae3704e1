// An enricher sees one text node at a time, so a label with emphasis in it is left behind, braces and all.

/** The text nodes from the opening brace that follows a link to the one that holds the closing brace. */
function labelTexts(link: HTMLElement): Text[] {
  const walker = link.ownerDocument.createTreeWalker(link.parentNode ?? link, NodeFilter.SHOW_TEXT);
  walker.currentNode = link;
  const texts: Text[] = [];
  const isText = (node: Node | null): node is Text => node !== null;
  for (let node = walker.nextNode(); isText(node); node = walker.nextNode()) {
    if (link.contains(node)) continue;
    // Another link means that this label was never closed.
    if (node.parentElement?.closest(".sw-link")) break;
    texts.push(node);
    if (node.data.includes("}")) return texts;
  }
  return [];
}

/** Moves the label that follows a link into it, with its mark-up. */
export function takeStyledLabel(link: HTMLElement): void {
  const texts = labelTexts(link);
  const [first, last] = [texts[0], texts.at(-1)];
  const holder = link.querySelector(".sw-link-roll, .sw-link-note");
  if (!holder || !last || !first?.data.startsWith("{")) return;
  first.deleteData(0, 1);
  const end = last.data.indexOf("}");
  last.deleteData(end, 1);
  const range = link.ownerDocument.createRange();
  range.setStartAfter(link);
  range.setEnd(last, end);

  // What the link said becomes its detail, as it does beside a plain label.
  const glyph = holder.querySelector("[data-glyph]");
  const detail = link.ownerDocument.createElement("span");
  detail.className = "sw-link-detail";
  detail.textContent = holder.textContent;
  holder.replaceChildren(glyph ?? "", range.extractContents(), " ", detail);
}
