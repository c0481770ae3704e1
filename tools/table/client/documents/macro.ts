// Source: types client/documents/macro and common/documents/macro.
import type { Schema } from "../../common/fields/nested.ts";
import { StringField } from "../../common/fields/simple.ts";
import { asText, readProperty, type Data } from "../../common/objects.ts";
import { getDocumentClass } from "../core/config.ts";
import { canvas, game, ui } from "../core/game.ts";
import { ListedDocument } from "./plain.ts";
import { authorField, baseSchema, imageField, listedSchema, textField } from "./schema.ts";
import type { User } from "./user.ts";

/** Makes an async function of a macro's text, which throws if that is not valid JavaScript. */
function compile(names: string[], command: string): unknown {
  const AsyncFunction = readProperty(async () => {}, "constructor");
  return typeof AsyncFunction === "function"
    ? Reflect.construct(AsyncFunction, [...names, `{${command}\n}`])
    : undefined;
}

export class Macro extends ListedDocument {
  static override readonly documentName = "Macro";
  declare type: "script" | "chat";
  declare img: string | null;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...baseSchema("Macro"),
      ...listedSchema(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: authorField(),
      img: imageField("icons/svg/dice-target.svg"),
      scope: textField("global"),
      command: textField(),
    };
  }

  static override validateJoint(source: Data): void {
    if (source.type === "script") compile([], asText(source.command));
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn("You may not run this macro.");
    if (this.type === "chat") return ui.chat?.processMessage(this.command);
    const messageClass = getDocumentClass("ChatMessage");
    const speaker = messageClass.getSpeaker();
    const token = canvas.tokens.get(speaker.token ?? "") ?? null;
    const given = {
      speaker,
      actor: messageClass.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    const script = compile(Object.keys(given), this.command);
    return typeof script === "function" ? Reflect.apply(script, this, Object.values(given)) : undefined;
  }
}
