import { t } from "../../../platform/i18n.ts";
import { warn } from "../../../platform/notify.ts";
import { setting } from "../../../platform/settings.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import type { Settlement } from "../../../rules/card.ts";
import type { Backlash } from "../../../rules/magic.ts";
import { publicBody } from "../public-text.ts";

/** The table that the GM's setting names, by name or UUID, or else the compendium's. */
async function tableFor(kind: Backlash): Promise<RollTable.Implementation | undefined> {
  const wanted = setting(`${kind}Table`).trim();
  if (wanted) {
    const chosen: unknown = game.tables.getName(wanted) ?? (await fromUuid(wanted).catch(() => null));
    if (chosen instanceof RollTable) return chosen;
    warn(t("SW.Notice.noSuchTable", { name: wanted }));
  }
  const tables: unknown[] = (await game.packs.get(`${SYSTEM_ID}.tables`)?.getDocuments()) ?? [];
  return tables
    .filter((table) => table instanceof RollTable)
    .find((table) => foundry.utils.getProperty(table, `flags.${SYSTEM_ID}.backlash`) === kind);
}

/** The table's own `roll` could ask the writer for physical dice, and hold up everyone's moves meanwhile. */
async function resultFrom(table: RollTable.Implementation): Promise<TableResult.Implementation | undefined> {
  if (table.results.size === 0) return undefined;
  const roll = new foundry.dice.Roll(table.formula || `1d${table.results.size}`);
  return table.getResultsForRoll((await roll.evaluate({ allowInteractive: false })).total)[0];
}

/** Picks a result without posting it: it goes on the spell's card, for that card's audience. */
export async function drawBacklash(kind: Backlash): Promise<Settlement["backlash"]> {
  const table = await tableFor(kind);
  const result = table && (await resultFrom(table));
  const text = publicBody(result?.description ?? "").textContent.trim();
  return { name: result?.name || `SW.Backlash.${kind}`, text };
}
