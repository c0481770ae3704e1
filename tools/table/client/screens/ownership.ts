// Stands in for Foundry's Configure Ownership. Source: types client/applications/apps/document-ownership.
import { OWNERSHIP } from "../../common/constants.ts";
import { asData, asText } from "../../common/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { button, h, select, type Child } from "../core/dom.ts";
import { game, world } from "../core/game.ts";
import type { BaseDocument } from "../documents/base.ts";

const LEVELS = {
  [OWNERSHIP.NONE]: "None",
  [OWNERSHIP.LIMITED]: "Limited",
  [OWNERSHIP.OBSERVER]: "Observer",
  [OWNERSHIP.OWNER]: "Owner",
};

async function configure(document: BaseDocument, title: string): Promise<void> {
  const present = asData(document._source.ownership);
  const rows = world.users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name }) => {
      const level = Number(present[asText(id)] ?? present.default ?? OWNERSHIP.NONE);
      return h("label", {}, name, Object.assign(select(name, LEVELS, String(level)), { name: asText(id) }));
    });
  const content = h("div", {}, ...rows, document.documentName === "Actor" && characterField(document));
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: "Save" } });
  const { player, ...chosen } = asData(answer);
  const levels = Object.entries(chosen).map(([user, level]): [string, number] => [user, Number(level)]);
  if (player) levels.push([asText(player), OWNERSHIP.OWNER]);
  if (levels.length > 0) await document.update({ ownership: Object.fromEntries(levels) });
  if (player === undefined) return;
  for (const user of world.users.filter(({ isGM }) => !isGM)) {
    const plays = user.id === player;
    if (plays !== (user._source.character === document.id))
      await user.update({ character: plays ? document.id : null });
  }
}

/** Stands in for the Player Character field of Foundry's User Configuration. */
function characterField(actor: BaseDocument): HTMLElement {
  const players = world.users.filter(({ isGM }) => !isGM);
  const names = { "": "Nobody", ...Object.fromEntries(players.map(({ id, name }) => [asText(id), name])) };
  const present = players.find(({ _source }) => _source.character === actor.id)?.id ?? "";
  return h("label", {}, "Character of", Object.assign(select("Character of", names, present), { name: "player" }));
}

export function ownershipButton(document: BaseDocument): Child {
  const title = `Ownership of ${asText(document._source.name)}`;
  return (
    game.user.isGM &&
    button("Share", () => configure(document, title), {
      class: "row-tool row-share",
      "aria-label": `Share ${asText(document._source.name)}`,
    })
  );
}
