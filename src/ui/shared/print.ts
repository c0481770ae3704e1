// Puts something on one sheet of paper.
import { SYSTEM_ID } from "../../platform/system.ts";

const FRAME_ID = "sw-paper";
/** What fits both A4 and US Letter inside the margins, in millimetres. */
const AREA = { width: 186, height: 254 };
const PIXELS_PER_MM = 96 / 25.4;

function pageOf(title: string, body: string): string {
  const { escapeHTML } = foundry.utils;
  const head =
    `<meta charset="utf-8"><title>${escapeHTML(title)}</title><base href="${escapeHTML(document.baseURI)}">` +
    `<link rel="stylesheet" href="systems/${SYSTEM_ID}/${SYSTEM_ID}.css">` +
    `<style>@page { margin: 12mm } body { margin: 0; width: ${AREA.width}mm }</style>`;
  return `<!doctype html><html lang="${escapeHTML(game.i18n.lang)}"><head>${head}</head><body>${body}</body></html>`;
}

/** Makes the type smaller, step by step, until all of it is on one page. */
function fit(paper: HTMLElement): void {
  for (
    let scale = 1;
    scale > 0.3 && paper.getBoundingClientRect().height > AREA.height * PIXELS_PER_MM;
    scale -= 0.04
  ) {
    paper.style.zoom = String(scale);
  }
}

/**
 * Opens the browser's print dialog, from a frame out of sight, so that nothing of Foundry's is on the page.
 * `selector` finds the element of `body` that must fit.
 */
export async function printOnOnePage(title: string, body: string, selector: string): Promise<void> {
  const frame = Object.assign(document.createElement("iframe"), {
    id: FRAME_ID,
    srcdoc: pageOf(title, body),
    tabIndex: -1,
    ariaHidden: "true",
  });
  frame.style.cssText = `position: fixed; left: -300mm; width: 210mm; height: 297mm; border: 0`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  document.getElementById(FRAME_ID)?.remove();
  document.body.append(frame);
  await loaded;
  const paper = frame.contentDocument?.querySelector<HTMLElement>(selector);
  if (!paper) return;
  // Fonts are asked for only once the page is laid out.
  paper.getBoundingClientRect();
  await paper.ownerDocument.fonts.ready;
  fit(paper);
  frame.contentWindow?.print();
}
