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
  const chosen = await DialogV2.input({ window: { title }, content: h("div", {}, ...rows), ok: { label: "Save" } });
  const levels = Object.entries(asData(chosen)).map(([user, level]): [string, number] => [user, Number(level)]);
  if (levels.length > 0) await document.update({ ownership: Object.fromEntries(levels) });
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
