// Source: types client/documents/chat-message and common/documents/chat-message.
import { ArrayField, SchemaField, type Schema } from "../../common/fields/nested.ts";
import { HTMLField, JSONField, NumberField, StringField } from "../../common/fields/simple.ts";
import { deprecated } from "../../common/generation.ts";
import { asData, asText, callMethod, stringify, textsIn, type Data } from "../../common/objects.ts";
import { parseFragment } from "../core/dom.ts";
import { canvas, game, ui, world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../dice/roll.ts";
import { renderMessage } from "../screens/message-html.ts";
import type { Actor } from "./actor.ts";
import { BaseDocument } from "./base.ts";
import { applyMode, modeIn } from "./message-modes.ts";
import type { Operation } from "./requests.ts";
import { Token, type Scene, type TokenDocument } from "./scene.ts";
import { authorField, baseSchema, flagField, idField, textField, typedSchema } from "./schema.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

const isEvaluated = (json: unknown): boolean => asData(JSON.parse(asText(json))).evaluated === true;

export class ChatMessage extends BaseDocument {
  static override readonly documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...baseSchema("ChatMessage"),
      ...typedSchema("ChatMessage", "base"),
      style: new NumberField({ required: true, choices: [0, 1, 2, 3], initial: 0 }),
      author: authorField(),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      title: textField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: idField(), actor: idField(), token: idField(), alias: new StringField() }),
      whisper: new ArrayField(idField()),
      blind: flagField(),
      rolls: new ArrayField(new JSONField({ validate: isEvaluated, validationError: "must be an evaluated roll" })),
      sound: new StringField({ required: true, nullable: true, blank: false }),
      emote: flagField(),
    };
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const drawn = token ?? actor?.token ?? (actor ? actor.getActiveTokens()[0] : canvas.tokens.controlled[0]);
    const placed = drawn instanceof Token ? drawn.document : drawn;
    const speaking = placed?.actor ?? actor ?? game.user.character;
    return {
      scene: (placed?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: placed?.id ?? null,
      alias: alias ?? (placed?.name || speaking?.name) ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return world.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? world.actors.get(speaker.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (["gm", "dm"].includes(wanted)) return world.users.filter((user) => user.isGM);
    if (wanted === "players") return world.users.players;
    return world.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. GMs have no right to other people's whispers. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  /** Rolls are rebuilt from JSON on every client, and one that cannot be is dropped. */
  override prepareDerivedData(): void {
    this.rolls = textsIn(this._source.rolls).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        console.error(`A roll of ${this.uuid} was dropped: ${stringify(error)}`);
        return [];
      }
    });
  }

  /** Unconfirmed, stricter reading: the mode option is read only for messages with rolls. */
  override async _preCreate(data: Data, options: Operation, user: User): Promise<unknown> {
    if ("rollMode" in data || "messageMode" in data)
      throw new Error("The mode is an option of create, not a field of a message.");
    if ("user" in data) deprecated("ChatMessage#user", "author");
    const mode = modeIn(options);
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (mode !== undefined && this.isRoll) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return undefined;
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat?.postOne(this);
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.chat?.updateMessage(this);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat?.deleteMessage(asText(this.id));
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own = await callMethod(this.system, "renderHTML", options);
    const html = own instanceof HTMLElement ? own : await renderMessage(this, options);
    Hooks.callAll("renderChatMessageHTML", this, html, ...(own ? [] : [{ message: this.toObject(false), ...options }]));
    return html;
  }

  getHTML(): never {
    return deprecated("ChatMessage#getHTML", "renderHTML");
  }

  getRollData(): object {
    return this.speakerActor?.getRollData() ?? {};
  }

  /** Unconfirmed, stricter reading: nothing is withheld, so a private roll's dice are in the text. */
  export(): string {
    const texts = [this.flavor, this.content].map((html) => parseFragment(html).content.textContent.trim());
    const rolls = this.rolls.map((roll) => `${roll.formula} = ${roll.result} = ${roll.total}`);
    return [`[${new Date(this.timestamp).toLocaleString("en")}] ${this.alias}`, ...texts, ...rolls]
      .filter(Boolean)
      .join("\n");
  }
}
