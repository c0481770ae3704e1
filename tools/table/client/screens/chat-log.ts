// `ui.chat`. Source: types client/applications/sidebar/tabs/chat and client/applications/sidebar/apps/chat-popout.
import { host } from "../../common/generation.ts";
import { asText, stringify, type Data } from "../../common/objects.ts";
import { escapeHTML, Semaphore } from "../../common/utils.ts";
import { PlainWindow } from "../applications/application.ts";
import { getDocumentClass } from "../core/config.ts";
import { button, closest, h, parseFragment, select } from "../core/dom.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { modeList, modeOption } from "../documents/message-modes.ts";
import { checkEntries, openMenu } from "./chat-menu.ts";
import { redrawNotification, showNotification } from "./chat-notifications.ts";
import { isChatShown, sidebar } from "./sidebar.ts";

const BATCH_SIZE = 100;

/** Stamped light even in dark mode, as Foundry's is. */
const logElement = () => h("ol", { class: "chat-log plain themed theme-light" });

/** One message in a window of its own: a second live element for the same document. */
export class ChatPopout extends PlainWindow {
  static override DEFAULT_OPTIONS: Data = { classes: ["chat-popout"], position: { width: 300 } };
  readonly message: ChatMessage;

  constructor({ message, ...options }: { message: ChatMessage }) {
    super({ id: `chat-popout-${message.id}`, window: { title: "Message" }, ...options });
    this.message = message;
    message.apps[this.id] = this;
  }

  async _content(): Promise<Node[]> {
    const log = logElement();
    if (this.message.visible) log.append(await this.message.renderHTML({ canDelete: false }));
    return [log];
  }
}

export class ChatLog {
  readonly #log = logElement();
  readonly #older = button("Show older messages", () => this.renderBatch(BATCH_SIZE));
  readonly #scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": "Chat log" },
    this.#older,
    this.#log,
  );
  readonly #queue = new Semaphore(1);
  readonly #menu: Data[] = [];
  readonly element = h("section", { id: "chat", "aria-label": "Chat" }, this.#scroll);
  #oldest: ChatMessage | undefined;

  get active(): boolean {
    return sidebar.tabGroups.primary === "chat";
  }

  activate(): void {
    sidebar.changeTab("chat");
  }

  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (newMessage && !isChatShown()) void showNotification(message);
  }

  async render(): Promise<this> {
    if (this.element.childElementCount === 1) this.#build();
    await this.#queue.add(() => {
      this.#oldest = undefined;
      this.#log.replaceChildren();
    });
    await this.renderBatch(BATCH_SIZE);
    this.scrollBottom();
    return this;
  }

  /** The menu's hook fires once, before `ready`. */
  #build(): void {
    const popOut = (item: HTMLElement) => this.popOut(asText(item.dataset.messageId));
    for (const hook of ["changeSidebarTab", "collapseSidebar"]) Hooks.on(hook, () => this.scrollBottom());
    this.#menu.push({
      name: "Pop out",
      label: "Pop out",
      callback: popOut,
      onClick: (_event: Event, item: HTMLElement) => popOut(item),
    });
    Hooks.callAll("getChatMessageContextOptions", this, this.#menu);
    checkEntries(this.#menu);
    this.#log.addEventListener("contextmenu", (event) => {
      const item = closest(event, "[data-message-id]");
      event.preventDefault();
      if (item) openMenu(this.#menu, item, event);
    });
    const modes = Object.fromEntries(
      Object.entries(modeList()).map(([name, { label }]) => [name, i18n.localize(label)]),
    );
    const picker = select("Who sees rolls", modes, asText(game.settings.get("core", modeOption())), (mode) =>
      game.settings.set("core", modeOption(), mode),
    );
    Hooks.on("clientSettingChanged", () => (picker.value = asText(game.settings.get("core", modeOption()))));
    const input = h("textarea", {
      id: "chat-message",
      "aria-label": "Chat message",
      placeholder: "Enter a message",
      rows: 2,
    });
    input.addEventListener("keydown", (event) => void this.#onKey(event, input));
    this.element.append(
      h(
        "div",
        { class: "chat-controls" },
        picker,
        button("Export", () => game.messages.export()),
        game.user.isGM && button("Clear", () => game.messages.flush(), { "aria-label": "Clear the log" }),
      ),
      input,
    );
  }

  /** In generation 14 typed text arrives as HTML. */
  async #onKey(event: KeyboardEvent, input: HTMLTextAreaElement): Promise<void> {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const typed = input.value;
    input.value = "";
    try {
      if (typed.trim())
        await this.processMessage(host.generation < 14 ? typed : h("p", {}, typed).outerHTML.replaceAll("\n", "<br>"));
    } catch (error) {
      input.value = typed;
      notifications.error(escapeHTML(error instanceof Error ? error.message : stringify(error)));
    }
  }

  async processMessage(message: string): Promise<unknown> {
    const messageClass = getDocumentClass("ChatMessage");
    const speaker = messageClass.getSpeaker();
    if (!Hooks.call("chatMessage", this, message.trim(), { user: game.userId, speaker })) return undefined;
    const [, command, rest = ""] = /^\/(\S+)\s*(.*)/s.exec(parseFragment(message).content.textContent.trim()) ?? [];
    if (!command) return messageClass.create({ content: message, speaker });
    if (command !== "r" && command !== "roll") throw new Error(`/${command} is not a valid chat message command.`);
    return Roll.create(rest).toMessage({ speaker });
  }

  async popOut(id: string): Promise<void> {
    const message = game.messages.get(id);
    if (message) await new ChatPopout({ message }).render({ force: true });
  }

  #elementFor(id: string | null): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  /** A card that fails to render is reported and left out. */
  async #draw(message: ChatMessage): Promise<HTMLElement[]> {
    try {
      return message.visible ? [await message.renderHTML()] : [];
    } catch (error) {
      console.error(`${message.uuid} failed to render.`, error);
      return [];
    }
  }

  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      const all = game.messages.contents;
      const end = this.#oldest && all.includes(this.#oldest) ? all.indexOf(this.#oldest) : all.length;
      const batch = all.slice(Math.max(end - size, 0), end);
      const elements: HTMLElement[] = [];
      for (const message of batch) if (!this.#elementFor(message.id)) elements.push(...(await this.#draw(message)));
      this.#log.prepend(...elements);
      this.#oldest = batch[0] ?? this.#oldest;
      this.#older.hidden = end <= size;
    });
  }

  postOne(message: ChatMessage): Promise<void> {
    this.notify(message, { newMessage: true });
    return this.#queue.add(async () => {
      if (!this.#elementFor(message.id)) this.#log.append(...(await this.#draw(message)));
      this.scrollBottom();
    });
  }

  updateMessage(message: ChatMessage): Promise<void> {
    void redrawNotification(message);
    return this.#queue.add(async () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
      const all = game.messages.contents;
      if (!all.includes(message) || (this.#oldest && all.indexOf(message) < all.indexOf(this.#oldest))) return;
      const elements = await this.#draw(message);
      const old = this.#elementFor(message.id);
      if (old) old.replaceWith(...elements);
      else this.#log.append(...elements);
      if (scrollHeight - scrollTop - clientHeight < 8) this.scrollBottom();
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => this.#elementFor(id)?.remove());
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}
