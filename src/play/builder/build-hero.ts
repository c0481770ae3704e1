// Writes what was chosen in the hero builder. It only adds, so a write that was cut off can simply be made again.
import { type Character, rulesOf } from "../../documents/actor.ts";
import { missingSkills } from "../../documents/fixed-skills.ts";
import { type Build, isLegalBuild, onTopOf } from "../../rules/new-hero.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { write } from "../sync/write.ts";
import { requireCharacter } from "../world/characters.ts";
import { copyOf, sortAfter } from "../world/item-copies.ts";
import type { Offers } from "./hero-offers.ts";
import { heldBuild, placeholders, requireUnfinished } from "./unfinished-hero.ts";

export interface NewHero {
  readonly name: string;
  readonly rules: Ruleset;
  readonly build: Build;
  readonly offers: Offers;
}

function checked({ name, rules, build }: NewHero, hero: Character | null): { name: string; build: Build } {
  const whole = onTopOf(heldBuild(hero, rules), build);
  if (!isLegalBuild(rules, whole)) throw new Refusal("illegalHero");
  if (name.trim() === "") throw new Refusal("badName");
  return { name: name.trim(), build: whole };
}

/** Data for each chosen item that is not among `present`, sorted after those. */
function itemsToAdd({ levels, livings, abilities }: Build, offers: Offers, present: readonly Item.Implementation[]) {
  const skills = Object.keys(levels).filter((key) => levels[key]);
  const chosen = [
    ...skills.map((key) => offers.skill.get(key)),
    ...livings.map((key) => offers.living.get(key)),
    ...abilities.map((key) => offers.ability.get(key)),
  ];
  return chosen.flatMap((item: Item.Implementation | undefined, index) => {
    if (!item) throw new Refusal("noSuchItem");
    if (present.some(({ type, key }) => type === item.type && key === item.key)) return [];
    const data = { ...copyOf(item), sort: sortAfter(present, index) };
    return item.is("skill") ? { ...data, system: { ...data.system, level: levels[item.key], divine: false } } : data;
  });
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
  const items = itemsToAdd(build, choices.offers, []);
  const ownership = { [game.users.get(player)?.id ?? game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const system = { ruleset: choices.rules.id };
  const img = choices.offers.living.get(build.livings[0] ?? "")?.img ?? undefined;
  return requireCharacter(await write(() => Actor.create({ type: "hero", name, img, system, items, ownership })));
}

async function setNameAndGame(hero: Character, name: string, rules: Ruleset): Promise<void> {
  // Before the switch, or the actor would add these itself, at the same time as we do.
  await writeAll(missingSkills(rules, Object.keys(hero.storedLevels)), (skills) =>
    hero.createEmbeddedDocuments("Item", skills),
  );
  if (name === hero.name && rules === rulesOf(hero)) return;
  const token = hero.prototypeToken.name === hero.name ? { prototypeToken: { name } } : {};
  await write<unknown>(() => hero.update({ name, system: { ruleset: rules.id }, ...token }));
}

/** Finishes a hero who exists. All that they have is kept, but for another game's untouched placeholder skills. */
export async function completeHero(given: Character, choices: NewHero): Promise<Character> {
  const hero = requireUnfinished(given.uuid);
  const { rules, offers } = choices;
  const { name, build } = checked(choices, hero);
  const levels = new Map(Object.entries(build.levels));
  const unwanted = placeholders(hero, rules).filter(({ key }) => !levels.get(key));
  // Finds out whether an item is gone while nothing has been written.
  itemsToAdd(build, offers, []);

  await setNameAndGame(hero, name, rules);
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
  await writeAll(itemsToAdd(build, offers, hero.items.contents), (items) =>
    hero.createEmbeddedDocuments("Item", items),
  );
  return hero;
}
