import { t, tCount } from "../../platform/i18n.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import type { RulesetId } from "../../rules/ruleset.ts";
import { choose } from "../dialogs/choice.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { flagOf } from "./prepare.ts";

export async function adventureFor(ruleset: RulesetId): Promise<Adventure.Implementation> {
  const documents: unknown[] = (await game.packs.get(`${SYSTEM_ID}.adventures`)?.getDocuments()) ?? [];
  const adventures = documents.filter((document) => document instanceof Adventure);
  const found = adventures.find((adventure) => flagOf(adventure, "ruleset") === ruleset);
  if (!found) throw new Error(t("SW.Adventure.missing"));
  return found;
}

/** What to do about an adventure that is here already, in whole or in part. */
function askAgain(name: string, { toUpdate }: Adventure.ImportData): Promise<string | null> {
  const { Folder: _folders, Actor = [], ...others } = toUpdate;
  const count = Actor.filter(({ type }) => type !== "hero").length + Object.values(others).flat().length;
  if (count === 0) return Promise.resolve("keep");
  return choose({
    title: "SW.Adventure.again.title",
    heading: name,
    img: iconPath("village"),
    text: tCount("SW.Adventure.again.text", count),
    answers: [
      { id: "keep", label: t("SW.Adventure.again.keep") },
      { id: "overwrite", label: t("SW.Adventure.again.overwrite") },
    ],
  });
}

async function bringIn(adventure: Adventure.Implementation, overwrite: boolean): Promise<void> {
  const hook = Hooks.on("preImportAdventure", (imported, _options, _toCreate, toUpdate) => {
    if (imported !== adventure || overwrite) return;
    for (const name of Object.keys(toUpdate)) Reflect.deleteProperty(toUpdate, name);
  });
  try {
    await adventure.import({ dialog: false });
  } finally {
    Hooks.off("preImportAdventure", hook);
  }
}

/** Imports the adventure for a game, asking before it overwrites anything, and opens its first page. False if the GM declined. */
export async function openAdventure(ruleset: RulesetId): Promise<boolean> {
  const adventure = await adventureFor(ruleset);
  const contents = await adventure.prepareImport({});
  const answer = await askAgain(adventure.name, contents);
  if (answer === null) return false;
  await bringIn(adventure, answer === "overwrite");

  const both = [contents.toCreate, contents.toUpdate];
  const first = both.flatMap(({ Scene = [] }) => Scene).find(({ navOrder }) => navOrder === 0);
  // Activating a scene moves every player to it, so a game in progress is left where it is.
  if (!game.scenes.active) await game.scenes.find(({ id }) => id === first?._id)?.activate();
  const start = both.flatMap(({ JournalEntry = [] }) => JournalEntry).find((journal) => flagOf(journal, "start"));
  await openSheet(game.journal.find(({ id }) => id === start?._id));
  return true;
}
