// Source: types client/documents/roll-table and common/documents/table-result.
import { ArrayField, type Schema } from "../../common/fields/nested.ts";
import { DocumentUUIDField, HTMLField, StringField } from "../../common/fields/simple.ts";
import { checkOptions, deprecated } from "../../common/generation.ts";
import type { Data } from "../../common/objects.ts";
import { escapeHTML } from "../../common/utils.ts";
import { getDocumentClass } from "../core/config.ts";
import { Roll } from "../dice/roll.ts";
import { BaseDocument } from "./base.ts";
import type { DocumentCollection } from "./collections.ts";
import { modeIn, modeOption } from "./message-modes.ts";
import { ListedDocument } from "./plain.ts";
import { baseSchema, flagField, imageField, listedSchema, numberField, textField } from "./schema.ts";

const MOST_ATTEMPTS = 1000;

export class TableResult extends BaseDocument {
  static override readonly documentName = "TableResult";
  declare name: string;
  declare description: string;
  declare img: string | null;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseSchema("TableResult"),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: textField(),
      img: imageField(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: numberField(1),
      range: new ArrayField(numberField(1), { min: 2, max: 2 }),
      drawn: flagField(),
    };
  }

  get text(): never {
    return deprecated("TableResult#text", "name or description");
  }
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends ListedDocument {
  static override readonly documentName = "RollTable";
  declare img: string | null;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: DocumentCollection<TableResult>;

  static override defineSchema(): Schema {
    const own = {
      description: new HTMLField(),
      formula: textField(),
      replacement: flagField(true),
      displayRoll: flagField(true),
    };
    return { ...baseSchema("RollTable"), ...listedSchema(), ...own, img: imageField("icons/svg/d20-grey.svg") };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  /** Only picks. As in Foundry, a roll that is passed in is thrown again. */
  async roll({
    roll = Roll.create(this.formula || `1d${this.results.size}`),
  }: { roll?: Roll | undefined } = {}): Promise<Draw> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS && this.results.some(({ drawn }) => !drawn); attempt++) {
      const thrown = await roll.reroll();
      const results = this.getResultsForRoll(thrown.total ?? 0);
      if (results.length) return { roll: thrown, results };
    }
    return { roll, results: [] };
  }

  async draw(options: Partial<Draw> & Data = {}): Promise<Draw> {
    const mode = modeIn(options);
    checkOptions("RollTable#draw", options, ["roll", "results", "recursive", "displayChat", modeOption()]);
    const { roll, results } =
      options.roll && options.results?.length
        ? { roll: options.roll, results: options.results }
        : await this.roll(options);
    if (!this.replacement && !this.pack)
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    if (results.length && options.displayChat !== false)
      await this.toMessage(results, { roll, messageOptions: { [modeOption()]: mode } });
    return { roll, results };
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData = {}, messageOptions = {} }: { roll?: Roll; messageData?: Data; messageOptions?: Data } = {},
  ) {
    const messageClass = getDocumentClass("ChatMessage");
    const entries = results.map(
      ({ name, description }) => `<li><strong>${escapeHTML(name)}</strong> ${description}</li>`,
    );
    const rolls = roll && this.displayRoll ? [roll] : [];
    const content = `<div class="table-draw">${(await rolls[0]?.render()) ?? ""}<ul class="table-results">${entries.join("")}</ul></div>`;
    const flavor = `Draws from the ${escapeHTML(this.name)} table.`;
    return messageClass.create(
      { flavor, speaker: messageClass.getSpeaker(), rolls, content, ...messageData },
      messageOptions,
    );
  }
}
