import { type Character, isCharacter } from "../../documents/actor.ts";
import { attempt } from "../../platform/notify.ts";
import { save } from "../../platform/socket.ts";
import { createHero, type NewHero } from "../builder/build-hero.ts";
import { owns } from "../world/characters.ts";
import { copyOf } from "../world/item-copies.ts";
import { sendToWriter } from "./send.ts";

/** Makes a user a hero's owner, and makes the hero their character unless they have a living one. */
async function handTo(user: User.Stored, hero: Character): Promise<void> {
  const ownership = { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  if (!owns(user, hero)) await save<unknown>(() => hero.update({ ownership }));
  const present: unknown = user.character;
  if (present === hero || (isCharacter(present) && !present.has("dead"))) return;
  await save<unknown>(() => user.update({ character: hero.id }));
}

/** Finishes a hero through the writer, or makes a new one, which is a single write that nobody else can be making. */
export async function buildHero(given: Character | null, choices: NewHero, player: string): Promise<Character> {
  const { name, rules, build, items } = choices;
  const hero = given ?? (await createHero(choices, player));
  if (given) {
    const lists = { levels: build.levels, livings: [...build.livings], abilities: [...build.abilities] };
    await sendToWriter({
      type: "build",
      actor: given.uuid,
      name,
      ruleset: rules.id,
      build: lists,
      items: items.map((item) => copyOf(item)),
    });
  }
  const user = game.user.isGM ? game.users.get(player) : game.user;
  // The hero is made, so a failure here must not leave the builder open to make them again.
  if (user) await attempt(() => handTo(user, hero));
  return hero;
}
