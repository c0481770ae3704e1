// A character on one sheet of paper.
import { type Character, rulesOf } from "../../documents/actor.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { renderTemplate } from "../shared/templates.ts";
import { headerOf } from "./actor-context.ts";
import { itemRowsOf } from "./item-rows.ts";

const FRAME_ID = "sw-paper";
/** What fits both A4 and US Letter inside the margins, in millimetres. */
const AREA = { width: 186, height: 254 };
const PIXELS_PER_MM = 96 / 25.4;
/** Beyond this a track is a blank to write a number in. */
const MOST_BOXES = 30;

/** With no secret blocks, since paper is passed round the table, and with links as their words. */
async function storyOf(actor: Character): Promise<string[]> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  const html = await editor.enrichHTML(actor.system.description, { secrets: false, relativeTo: actor });
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const blocks = body.children.length > 0 ? [...body.children] : [body];
  return blocks.map(({ textContent }) => textContent.trim()).filter(Boolean);
}

async function paperOf(actor: Character): Promise<string> {
  const header = headerOf(actor);
  const rows = itemRowsOf(actor);
  const body = await renderTemplate("actor/paper", {
    ...header,
    ...rows,
    name: actor.name,
    img: actor.img,
    tracks: header.tracks.map((track) => ({
      ...track,
      boxes: Array.from({ length: track.max > MOST_BOXES ? 0 : track.max }, () => ""),
    })),
    gear: rows.gear.filter(({ id }) => !rows.weapons.some((weapon) => weapon.id === id)),
    untrained: listOf(rows.untrained.map(({ name }) => name)),
    story: await storyOf(actor),
    reminder: t(`SW.Paper.reminder.${rulesOf(actor).id}`),
  });
  const { escapeHTML } = foundry.utils;
  const head =
    `<meta charset="utf-8"><title>${escapeHTML(actor.name)}</title><base href="${escapeHTML(document.baseURI)}">` +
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

/** Opens the browser's print dialog, from a frame out of sight, so that nothing of Foundry's is on the page. */
export async function printSheet(actor: Character): Promise<void> {
  const frame = Object.assign(document.createElement("iframe"), {
    id: FRAME_ID,
    srcdoc: await paperOf(actor),
    tabIndex: -1,
    ariaHidden: "true",
  });
  frame.style.cssText = `position: fixed; left: -300mm; width: 210mm; height: 297mm; border: 0`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  document.getElementById(FRAME_ID)?.remove();
  document.body.append(frame);
  await loaded;
  const paper = frame.contentDocument?.querySelector<HTMLElement>(".sw-paper");
  if (!paper) return;
  // Fonts are asked for only once the page is laid out.
  paper.getBoundingClientRect();
  await paper.ownerDocument.fonts.ready;
  fit(paper);
  frame.contentWindow?.print();
}
