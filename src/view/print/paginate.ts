// No browser can put a page's own sections in its running head by style alone, so the printed page carries this script.
// It pours the text into boxes of the paper's size. Without it the book still prints, with no heads.

export const PAGINATE = `
const main = document.querySelector("main");
const [pages, LEAST_LINES] = [[], 2];
let column;

function add(parent, kind) {
  return parent.appendChild(Object.assign(document.createElement("div"), { className: kind }));
}

function newPage(columns) {
  const page = add(main, "page");
  pages.push(page);
  [column] = Array.from({ length: columns }, () => add(page, "column"));
}

const foot = () => column.getBoundingClientRect().bottom + 0.5;

// Cuts a paragraph before its first word below the foot of the column, and gives the rest.
function cut(block) {
  if (!block.matches("p, blockquote") || block.querySelector("img, .foe, .end")) return null;
  const [{ top, bottom }, line] = [block.getBoundingClientRect(), parseFloat(getComputedStyle(block).lineHeight)];
  const limit = Math.min(foot(), bottom - LEAST_LINES * line + 0.5);
  if (limit - top < LEAST_LINES * line) return null;
  const [texts, range] = [document.createTreeWalker(block, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    for (const { index } of texts.currentNode.data.matchAll(/(?<=^| )[^ ]/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      const box = range.getBoundingClientRect();
      if (top + Math.ceil(((box.top + box.bottom) / 2 - top) / line) * line <= limit) continue;
      range.setEnd(block, block.childNodes.length);
      const rest = block.cloneNode();
      rest.classList.add("continued");
      rest.append(range.extractContents());
      return rest;
    }
  }
  return null;
}

// The same for a table, by rows.
function cutRows(block) {
  const rows = block.matches("table") ? [...block.rows] : [];
  const over = rows.findIndex((row) => row.getBoundingClientRect().bottom > foot());
  if (over < 3) return null;
  const rest = block.cloneNode();
  rest.createTBody().append(rows[0].cloneNode(true), ...rows.slice(over));
  return rest;
}

function pour(section, columns) {
  const blocks = [...section.children];
  const shell = () => column.appendChild(Object.assign(section.cloneNode(), { id: "" }));
  let piece = shell();
  while (blocks.length > 0) {
    const block = piece.appendChild(blocks.shift());
    if (block.getBoundingClientRect().bottom <= foot()) continue;
    const rest = cut(block) ?? cutRows(block);
    const moved = [rest ?? block];
    if (!rest && block.previousElementSibling?.matches("h2, h3")) moved.unshift(block.previousElementSibling);
    // What is too tall for an empty column would be as tall in the next.
    if (!rest && column.firstChild.firstElementChild === moved[0]) continue;
    for (const one of moved) one.remove();
    blocks.unshift(...moved);
    if (piece.children.length === 0) piece.remove();
    if (column.nextSibling) column = column.nextSibling;
    else newPage(columns);
    piece = shell();
  }
}

function head(page) {
  const numbers = [...page.querySelectorAll(".numbered")].map(({ dataset }) => dataset.number);
  const range = [...new Set([numbers[0], numbers.at(-1)])].join("–");
  const words = numbers.length > 0 ? "· " + range + " ·" : !page.querySelector("h2") && page.querySelector(".part").dataset.head;
  if (words) add(page, "running").textContent = words;
}

function paginate() {
  if (pages.length > 0) return;
  const sections = [...main.children];
  main.replaceChildren();
  document.documentElement.classList.add("paged");
  for (const section of sections) {
    const columns = section.matches(".numbered, .rules") ? Number(main.dataset.columns) : 1;
    if (section.id) [section.dataset.number, section.firstElementChild.id] = [section.id.slice(1), section.id];
    if (!section.id || section.id === "s1") newPage(columns);
    pour(section, columns);
  }
  pages.forEach(head);
}

const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
addEventListener("load", () => fonts.then(paginate));
addEventListener("beforeprint", paginate);
`;

/** The page's policy lets only this script run. A test gives the new hash when the script changes. */
export const PAGINATE_HASH = "sha256-6OniCcxf8x/Vrc68lIf5NYcJK4EafriZe/d9wQa7ga4=";
