import { LINE_KINDS } from "../../rules/board/lines.ts";
import { ORDER_KINDS, TEAMS } from "../../rules/board/orders.ts";
import { type Round, ROUND_ENDS } from "../../rules/board/round.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { flag, oneOf, oneOfOrNull, text, texts, versioned, whole, wholeOrNull } from "../fields.ts";
import { accounts, changeSchema } from "./account.ts";
import { testSchema } from "./test.ts";

const { ArrayField, SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

const whoSchema = () => ({
  actor: text(),
  name: text(),
  team: oneOf(TEAMS, "foes"),
  hidden: flag(),
  hero: flag(),
  end: oneOf(ROUND_ENDS, "standing"),
});

const roundSchema = () => ({
  ...versioned(),
  combat: text(),
  number: whole(1),
  fighters: new ArrayField(
    new SchemaField({
      ...whoSchema(),
      combatant: text(),
      ownDice: flag(),
      order: oneOfOrNull(ORDER_KINDS),
      foe: wholeOrNull(),
      endurance: whole(0),
    }),
  ),
  lines: new ArrayField(
    new SchemaField({ ...testSchema(), kind: oneOf(LINE_KINDS, "exchange"), fighters: new ArrayField(whole(0)) }),
  ),
  departures: new ArrayField(new SchemaField(changeSchema())),
  settled: flag(),
  reversed: flag(),
  orders: texts(),
  owed: accounts(),
});

/** A whole round of the fight board. */
export class RoundData extends TypeDataModel<ReturnType<typeof roundSchema>, ChatMessage.Implementation> {
  static override defineSchema = roundSchema;

  /** The stored data, for the rules to read. It is not copied, as a round can have fifty lines. */
  get round(): Round {
    return this._source;
  }
}

const fightEndSchema = () => ({
  ...versioned(),
  combat: text(),
  /** Id of the round's card that ended the fight. */
  card: text(),
  rounds: whole(1),
  winner: oneOf(TEAMS, "party"),
  fighters: new ArrayField(
    new SchemaField({ ...whoSchema(), conditions: new ArrayField(oneOf(CONDITIONS, "wounded")) }),
  ),
});

/** The card that closes a fight. */
export class FightEndData extends TypeDataModel<ReturnType<typeof fightEndSchema>, ChatMessage.Implementation> {
  static override defineSchema = fightEndSchema;
}
