// Writes what was chosen in the hero builder. It only adds, so a write that was cut off can simply be made again.
import type { Character } from "../../documents/actor.ts";
import { missingSkills } from "../../documents/fixed-skills.ts";
import { save } from "../../platform/socket.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { heroToken } from "../../platform/token-art.ts";
import { type Build, isLegalBuild, onTopOf } from "../../rules/new-hero.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { write } from "../sync/write.ts";
import { requireCharacter } from "../world/characters.ts";
import { copyOf, sortAfter } from "../world/item-copies.ts";
import { heldBuild, placeholders, requireUnfinished } from "./unfinished-hero.ts";

export interface NewHero {
  readonly name: string;
  readonly rules: Ruleset;
  readonly build: Build;
  /** The originals of all that the hero is to have. */
  readonly items: readonly Item.Implementation[];
}

function checked({ name, rules, build }: NewHero, hero: Character | null): { name: string; build: Build } {
  const whole = onTopOf(heldBuild(hero, rules), build);
  if (!isLegalBuild(rules, whole)) throw new Refusal("illegalHero");
  if (name.trim() === "") throw new Refusal("badName");
  return { name: name.trim(), build: whole };
}

/** Data for each item that is not among `present`, sorted after those. The first in each empty slot is equipped. */
function itemsToAdd({ levels }: Build, items: readonly Item.Implementation[], present: readonly Item.Implementation[]) {
  const fresh = items.filter((item) => !present.some(({ type, key }) => type === item.type && key === item.key));
  const worn = present.filter((item) => item.is("gear") && item.system.equipped);
  return fresh.map((item, index) => {
    const data = { ...copyOf(item), sort: sortAfter(present, index) };
    if (item.is("skill")) return { ...data, system: { ...data.system, level: levels[item.key] ?? 0, divine: false } };
    if (item.slot === null) return data;
    const equipped = ![...worn, ...fresh.slice(0, index)].some(({ slot }) => slot === item.slot);
    return { ...data, system: { ...data.system, equipped } };
  });
}

/** Those of the items that a build uses. It must have them all. */
function itemsFor(
  { levels, livings, abilities }: Build,
  items: readonly Item.Implementation[],
  held: readonly Item.Implementation[],
) {
  const wanted: Readonly<Record<string, readonly string[]>> = {
    skill: Object.keys(levels).filter((key) => levels[key]),
    living: livings,
    ability: abilities,
  };
  const isThere = (type: string, key: string) =>
    [...items, ...held].some((item) => String(item.type) === type && item.key === key);
  if (!Object.entries(wanted).every(([type, keys]) => keys.every((key) => isThere(type, key))))
    throw new Refusal("noSuchItem");
  return items.filter(({ type, key }) => wanted[type]?.includes(key) ?? true);
}

/** Foundry leaves out of its answer any document that it declined to write. */
async function writeAll<T>(entries: T[], action: (entries: T[]) => Promise<unknown[] | undefined>): Promise<void> {
  if (entries.length === 0) return;
  if ((await write(() => action(entries))).length < entries.length) throw new Refusal("writeFailed");
}

/** Makes a new actor, in one write. `player` is the id of a user who is to own them. */
export async function createHero(choices: NewHero, player: string): Promise<Character> {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("noBlankHero");
  const { name, build } = checked(choices, null);
  const items = itemsToAdd(build, itemsFor(build, choices.items, []), []);
  const ownership = { [game.users.get(player)?.id ?? game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const system = { ruleset: choices.rules.id };
  const img = choices.items.find((item) => item.is("living"))?.img ?? undefined;
  const prototypeToken = { texture: { src: heroToken(img) } };
  return requireCharacter(
    await save(() => Actor.create({ type: "hero", name, img, prototypeToken, system, items, ownership })),
  );
}

async function setNameAndGame(hero: Character, name: string, rules: Ruleset, builtBy: string): Promise<void> {
  // Add these before switching game, or the actor's own `_onUpdate` would add them a second time.
  await writeAll(missingSkills(rules, Object.keys(hero.storedLevels)), (skills) =>
    hero.createEmbeddedDocuments("Item", skills),
  );
  if (hero.getFlag(SYSTEM_ID, "builtBy") === builtBy) return;
  const token = hero.prototypeToken.name === hero.name ? { prototypeToken: { name } } : {};
  await write<unknown>(() =>
    hero.update({ name, system: { ruleset: rules.id }, flags: { [SYSTEM_ID]: { builtBy } }, ...token }),
  );
}

/** Finishes a hero who exists. All that they have is kept, but for another game's untouched placeholder skills. */
export async function completeHero(given: Character, choices: NewHero, command: string): Promise<Character> {
  const hero = requireUnfinished(given.uuid);
  const { rules } = choices;
  const { name, build } = checked(choices, hero);
  const levels = new Map(Object.entries(build.levels));
  const unwanted = placeholders(hero, rules).filter(({ key }) => !levels.get(key));
  const chosen = itemsFor(build, choices.items, hero.items.contents);

  await setNameAndGame(hero, name, rules, command);
  await writeAll(unwanted, (skills) =>
    hero.deleteEmbeddedDocuments(
      "Item",
      skills.map(({ id }) => id ?? ""),
    ),
  );
  const raised = hero.owned("skill").flatMap(({ id, key, system }) => {
    const level = levels.get(key) ?? 0;
    return level > system._source.level ? { _id: id, system: { level } } : [];
  });
  await writeAll(raised, (skills) => hero.updateEmbeddedDocuments("Item", skills));
  await writeAll(itemsToAdd(build, chosen, hero.items.contents), (items) =>
    hero.createEmbeddedDocuments("Item", items),
  );
  return hero;
}
