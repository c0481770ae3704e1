// A character on one sheet of paper.
import { type Character, rulesOf } from "../../documents/actor.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { printOnOnePage } from "../shared/print.ts";
import { renderTemplate } from "../shared/templates.ts";
import { headerOf } from "./actor-context.ts";
import { itemRowsOf } from "./item-rows.ts";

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
  return renderTemplate("actor/paper", {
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
}

export const printSheet = async (actor: Character): Promise<void> =>
  printOnOnePage(actor.name, await paperOf(actor), ".sw-paper");
