// A stand-in for the Dice So Nice module, after its documented Roll API. It draws nothing: it waits, and keeps a record.
import { asData, asText, dataIn, getProperty, textsIn, type Data } from "../../common/objects.ts";
import { game, world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { socket } from "../core/socket.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { User } from "../documents/user.ts";
import type { Roll } from "./roll.ts";

const CHANNEL = "module.dice-so-nice";

interface Throw {
  messageId: string | null;
  dice: { faces: number; result: number; colorset?: unknown }[];
}

const diceOf = (rolls: Roll[]): Throw["dice"] =>
  rolls
    .flatMap((roll) => roll.dice)
    .flatMap(({ faces, results, options: { colorset } }) =>
      results.filter(({ hidden }) => !hidden).map(({ result }) => ({ faces, result, colorset })),
    );

class Dice3D {
  /** The table's own: everything that this user was shown. */
  readonly shown: Throw[] = [];
  readonly colorsets = new Map<string, string>();
  preferredColorset = "";
  readonly #running = new Map<string, { done: Promise<boolean>; whole: boolean }>();
  readonly #rollCounts = new Map<string | null, number>();
  #updateSelector = ".dice-roll";

  constructor(readonly durationMs: number) {
    for (const message of world.messages) this.#rollCounts.set(message.id, message.rolls.length);
    Hooks.on("createChatMessage", (message: ChatMessage) => this.#onMessage(message, true));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.#onMessage(message, false));
    Hooks.on("renderChatMessageHTML", (message: ChatMessage, html: HTMLElement) =>
      this.#hide(asText(message.id), html),
    );
    socket.on(CHANNEL, (payload) => {
      const { messageId, dice } = asData(payload);
      const thrown = dataIn(dice).map(({ faces, result }) => ({ faces: Number(faces), result: Number(result) }));
      return this.#show({ messageId: asText(messageId) || null, dice: thrown });
    });
  }

  /** Source: module/Dice3D.js. The picker shows a set's description, which must be there to localise. */
  async addColorset(colorset: Data, mode = "default"): Promise<void> {
    this.colorsets.set(asText(colorset.name), i18n.localize(asText(colorset.description)));
    if (mode === "preferred") this.preferredColorset = asText(colorset.name);
  }

  isEnabled(): boolean {
    return true;
  }

  setMessageUpdateHideSelector(selector: string): void {
    this.#updateSelector = selector;
  }

  #show(thrown: Throw): Promise<boolean> {
    this.shown.push(thrown);
    return this.flight();
  }

  /** The table's own: a test replaces it to say when the dice land. */
  flight(): Promise<boolean> {
    return new Promise((resolve) => setTimeout(() => resolve(true), this.durationMs));
  }

  /** Only lengths are compared, so a roll edited in place shows nothing. */
  #onMessage(message: ChatMessage, whole: boolean): void {
    const id = asText(message.id);
    const dice = diceOf(message.rolls.slice(this.#rollCounts.get(id) ?? 0));
    this.#rollCounts.set(id, message.rolls.length);
    if (!dice.length || !message.isContentVisible || getProperty(message.flags, "dice-so-nice.skip")) return;
    const decision = { willTrigger3DRoll: true };
    Hooks.callAll("diceSoNiceMessagePreProcess", id, decision);
    if (!decision.willTrigger3DRoll) return;
    const done = this.#show({ messageId: id, dice }).then(() => {
      if (this.#running.get(id)?.done === done) this.#reveal(message);
      return Hooks.callAll("diceSoNiceRollComplete", id);
    });
    this.#running.set(id, { done, whole });
    Object.assign(message, { _dice3danimating: true });
  }

  #hide(id: string, html: HTMLElement): void {
    const running = this.#running.get(id);
    if (running)
      for (const element of running.whole ? [html] : html.querySelectorAll(this.#updateSelector))
        element.classList.add("dsn-hide");
  }

  #reveal(message: ChatMessage): void {
    this.#running.delete(asText(message.id));
    Reflect.deleteProperty(message, "_dice3danimating");
    const card = `[data-message-id="${message.id}"]`;
    for (const element of document.querySelectorAll(`${card}.dsn-hide, ${card} .dsn-hide`))
      element.classList.remove("dsn-hide");
  }

  /** With no `whisper` everyone is shown the dice. `blind` hides them from the caller alone. */
  async showForRoll(
    roll: Roll,
    _user?: User,
    synchronize = false,
    whisper: (User | string)[] | null = null,
    blind = false,
    messageId: string | null = null,
  ) {
    const thrown = { messageId, dice: diceOf([roll]) };
    const recipients = textsIn(whisper?.map((user) => (typeof user === "string" ? user : user.id)));
    if (synchronize) socket.emit(CHANNEL, thrown, recipients.length ? { recipients } : {});
    return !blind && this.#show(thrown);
  }

  /** It only listens, so it never resolves for a message that is skipped or has landed. Source: module/Dice3D.js. */
  waitFor3DAnimationByMessageID(id: string): Promise<boolean> {
    return new Promise((resolve) =>
      Hooks.on("diceSoNiceRollComplete", (landed: string) => landed === id && resolve(true)),
    );
  }
}

export function installDiceSoNice(durationMs: number): void {
  game.modules.set("dice-so-nice", { id: "dice-so-nice", title: "Dice So Nice (stand-in)", active: true });
  Hooks.once("ready", () => {
    const dice3d = new Dice3D(durationMs);
    Object.assign(game, { dice3d });
    Hooks.callAll("diceSoNiceInit", dice3d);
    queueMicrotask(() => Hooks.callAll("diceSoNiceReady", dice3d));
  });
}
