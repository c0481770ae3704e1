import { attempt } from "../../platform/notify.ts";
import { isElement, isTag } from "../shared/dom.ts";
import { keepKeys } from "../shared/keep-keys.ts";
import { morph } from "../shared/morph.ts";
import { loadPartials, renderTemplate } from "../shared/templates.ts";
import { watchWorld } from "../shared/watch.ts";
import { type CardState, stateOf } from "./card-state.ts";
import { hideIfGathered, isLastShown } from "./gathering.ts";
import { revealOf, skipReveal } from "./reveal.ts";
import { typedCard } from "./types.ts";

const connected = new Set<CardElement>();

/** Draws every copy of a card again: the log's, a pop-out's and a notification's. */
export function redraw(message: ChatMessage.Implementation): void {
  for (const element of connected) if (element.message === message) void element.draw();
}

/** For when a group's card has gone, and its answers must show by themselves. */
export function regather(): void {
  for (const element of connected) if (element.message) hideIfGathered(element, element.message);
}

let sightChanged = (): void => undefined;

/** Sets the one listener for any card coming into sight or leaving it. */
export const onSightChange = (listener: () => void): void => void (sightChanged = listener);

export const isOnScreen = (message: ChatMessage.Implementation): boolean =>
  [...connected].some((element) => element.message === message && element.onScreen);

/** One rendering of one of this system's messages. It keeps itself up to date while it can be seen. */
export class CardElement extends HTMLElement {
  static readonly tagName = "sw-card";

  message: ChatMessage.Implementation | undefined;
  #isLine = false;
  #revision = 0;
  #drawings = 0;
  #markup = "";
  #onScreen = false;
  #observer: IntersectionObserver | undefined;
  #stopWatching: (() => void) | undefined;

  static async of(message: ChatMessage.Implementation, isLine = false): Promise<CardElement> {
    const element = new CardElement();
    element.message = message;
    element.#isLine = isLine;
    element.className = "sw sw-card";
    element.tabIndex = -1;
    element.addEventListener("click", (event) => element.#onClick(event));
    element.addEventListener("toggle", (event) => element.#onToggle(event), true);
    element.addEventListener("change", ({ target }) => {
      if (element.#owns(target) && isTag(target, "select") && target.name === "outcome")
        stateOf(message).picked = target.value;
    });
    keepKeys(element);
    await element.draw();
    return element;
  }

  get onScreen(): boolean {
    return this.#onScreen;
  }

  /** Firefox takes away an element's class when its window is detached into another. */
  adoptedCallback(): void {
    Object.setPrototypeOf(this, CardElement.prototype);
  }

  connectedCallback(): void {
    Object.setPrototypeOf(this, CardElement.prototype);
    connected.add(this);
    const { IntersectionObserver } = this.ownerDocument.defaultView ?? window;
    this.#observer = new IntersectionObserver((entries) => this.#setOnScreen(entries.at(-1)?.isIntersecting === true));
    this.#observer.observe(this);
    this.#keepFocus();
    if (this.message) hideIfGathered(this, this.message);
  }

  disconnectedCallback(): void {
    connected.delete(this);
    this.#observer?.disconnect();
    this.#stopWatching?.();
    this.#onScreen = false;
    sightChanged();
  }

  #setOnScreen(onScreen: boolean): void {
    const { message } = this;
    this.#onScreen = onScreen;
    sightChanged();
    this.#stopWatching?.();
    if (!message) return;
    stateOf(message).onScreen = [...connected].some((copy) => copy.message === message && copy.#onScreen);
    if (!onScreen) return;
    if (typedCard(message)?.isLive()) this.#stopWatching = watchWorld(() => void this.draw());
    // The world may have moved on while this copy was out of sight, or on its way into the page.
    void this.draw();
  }

  async draw(): Promise<void> {
    const { message } = this;
    const card = message && typedCard(message);
    if (!card) return;
    const drawing = ++this.#drawings;
    // Foundry starts drawing a message before its hooks say that the dice are new, and must be in the air.
    await loadPartials();
    const revision = "revision" in message.system ? Number(message.system.revision) : 0;
    const markup = await renderTemplate(card.template, await card.context(this.#isLine));
    if (drawing !== this.#drawings) return;
    this.#revision = revision;
    this.setAttribute("aria-busy", String(stateOf(message).busy));
    if (markup === this.#markup) return;
    this.#markup = markup;
    const height = this.#onScreen ? this.offsetHeight : Infinity;
    const next = document.createElement("div");
    next.innerHTML = markup;
    morph(this, next, true);
    await this.#drawLines();
    this.#keepFocus();
    // A card grows when its buttons appear. The log follows new messages, but not that.
    const isNewest = isLastShown(this.closest("[data-message-id]"));
    if (this.#onScreen && isNewest && this.offsetHeight > height) this.scrollIntoView({ block: "nearest" });
  }

  async #drawLines(): Promise<void> {
    for (const holder of this.querySelectorAll<HTMLElement>("[data-line]:empty")) {
      const message = game.messages.get(holder.dataset.line ?? "");
      const line = message && (await CardElement.of(message, true));
      if (line && !holder.firstChild) holder.append(line);
    }
  }

  /** The button that was pressed is gone after most moves, and with it the keyboard's place. */
  #keepFocus(): void {
    const state = this.message && stateOf(this.message);
    if (!state?.holdsFocus || !this.isConnected) return;
    const { activeElement, body } = this.ownerDocument;
    if (activeElement === body) this.focus({ preventScroll: true });
    else if (!this.contains(activeElement) && !activeElement?.closest(CardElement.tagName)) state.holdsFocus = false;
  }

  /** False for what is in another card that is drawn inside this one. */
  #owns(target: unknown): target is HTMLElement {
    return isElement(target) && target.closest(CardElement.tagName) === this;
  }

  #onToggle({ target }: Event): void {
    const { message } = this;
    if (
      !message ||
      !this.#owns(target) ||
      !isTag(target, "details") ||
      !target.matches(".sw-tools:not([data-opens-itself])")
    )
      return;
    stateOf(message).toolsOpen = target.open;
    redraw(message);
  }

  #onClick(event: MouseEvent): void {
    const { message } = this;
    if (!message || !this.#owns(event.target)) return;
    const control = event.target.closest<HTMLElement>("[data-card]");
    if (revealOf(message)) return skipReveal(message);
    const state = stateOf(message);
    // The second click of a double click would land on whichever button has moved under the pointer.
    if (!control || state.busy || event.detail > 1) return;
    // A click that comes from the keyboard has no count.
    state.holdsFocus = event.detail === 0;
    const { card: name = "", ability = "" } = control.dataset;
    const side = Number(control.closest<HTMLElement>("[data-side]")?.dataset.side ?? 0);
    const wasPicking = state.picking?.ability === ability;
    state.picking = name === "pick" && !wasPicking ? { side, ability } : null;
    if (name === "fold") this.#fold(state);
    const revision = this.#revision;
    const action = typedCard(message)?.actionFor(name, { revision, side, control, card: this, quick: event.shiftKey });
    if (action) void this.#whileBusy(message, action);
    else redraw(message);
  }

  #fold(state: CardState): void {
    state.opened = !state.opened && !state.toolsOpen;
    state.toolsOpen = false;
    this.querySelector(":scope > .sw-tools")?.removeAttribute("open");
  }

  async #whileBusy(message: ChatMessage.Implementation, action: () => unknown): Promise<void> {
    const state = stateOf(message);
    state.busy = true;
    const done = attempt(action);
    redraw(message);
    await done;
    state.busy = false;
    redraw(message);
  }
}
