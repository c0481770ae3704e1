import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { testsAbout } from "./cards.ts";
import { historyOf } from "./characters.ts";

/** The test by which a target resists a spell's card. One that the GM has reversed can be thrown again. */
export const resistanceOf = (spell: TestMessage, uuid: string): TestMessage | undefined =>
  testsAbout(spell.id ?? "").find(
    ({ system }) => system.stake.kind === "resist" && system.sides[0]?.actor === uuid && !system.settlement.reversed,
  );

/** The targets whom a spell's card leaves to resist by a test of their own. */
export const awaitedOn = ({ system: { settlement } }: TestMessage) =>
  settlement.reversed ? [] : settlement.throws.filter(({ kind }) => kind === "awaited");

/** Whether a spell has reached a target who resisted it themself. Their history says so even if their card is deleted. */
export const hasResisted = (spell: TestMessage, target: Character): boolean =>
  historyOf(target).entries.some(({ dependsOn }) => dependsOn.includes(spell.id ?? ""));
