// Checked by `npm run typecheck`, and never run. Each line below must be an error: if Foundry's types decayed to `any`,
// or this system's were not merged into them, the compiler would pass everything and say nothing.
import type { Character } from "../src/documents/actor.ts";

export async function mistakes(hero: Character, skill: Item.OfType<"skill">, message: ChatMessage.OfType<"test">) {
  // @ts-expect-error: an actor has no such field
  hero.system.health = 1;
  // @ts-expect-error: a level is a number
  skill.system.level.trim();
  // @ts-expect-error: a side has no such field
  message.system.sides.map(({ luck }) => luck);
  // @ts-expect-error: will is a number
  await hero.update({ system: { will: { value: "six" } } });
  // @ts-expect-error: there is no such type of actor
  await Actor.create({ name: "Ada", type: "vehicle" });
  // @ts-expect-error: there is no such setting
  game.settings.get("shattered-worlds", "luck");
  // @ts-expect-error: the setting is true or false
  await game.settings.set("shattered-worlds", "hiddenHand", "yes");
  // @ts-expect-error: the hook is given a message
  Hooks.callAll("shattered-worlds.settled", 7);
  // @ts-expect-error: a formula is text
  await new foundry.dice.Roll(6).evaluate();
}
