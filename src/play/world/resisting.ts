import type { TestMessage } from "../../documents/message.ts";
import { testsAbout } from "./cards.ts";

/** The test by which a target resists a spell's card. One that the GM has reversed can be thrown again. */
export const resistanceOf = (spell: TestMessage, uuid: string): TestMessage | undefined =>
  testsAbout(spell.id ?? "").find(
    ({ system }) => system.stake.kind === "resist" && system.sides[0]?.actor === uuid && !system.settlement.reversed,
  );

/** The targets whom a spell's card leaves to resist by a test of their own. */
export const awaitedOn = ({ system: { settlement } }: TestMessage) =>
  settlement.reversed ? [] : settlement.throws.filter(({ kind }) => kind === "awaited");
