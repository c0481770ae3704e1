import type { MessageKind } from "../../documents/message.ts";

/** A click on a control, which is any element of a card with a `data-card` attribute. */
export interface Click<Kind extends MessageKind> {
  readonly message: ChatMessage.OfType<Kind>;
  /** The `system.revision` that the user was looking at; 0 for a type that has none. */
  readonly revision: number;
  /** The nearest `data-side`. */
  readonly side: number;
  readonly control: HTMLElement;
  readonly card: HTMLElement;
  /** Shift was held, to skip any dialog. */
  readonly quick: boolean;
}

/** What each control does, by its `data-card` attribute. The card is busy until it is done, and a refusal is shown. */
export type Clicks<Kind extends MessageKind> = Readonly<Record<string, (click: Click<Kind>) => unknown>>;

/** How one type of message is drawn. `context` and `clicks` may load their code on first use. */
export interface CardType<Kind extends MessageKind> {
  /** Its path under `templates`, with no extension. */
  readonly template: string;
  /** `isLine` when it is drawn inside another card, at an element whose `data-line` is its id. */
  context(message: ChatMessage.OfType<Kind>, isLine: boolean): object | Promise<object>;
  /** The card as lines of plain text, for screen readers and the exported log. Empty lines are left out. */
  summary(message: ChatMessage.OfType<Kind>): readonly string[];
  /** A function fetches them on the first click, which keeps their code out of the script at start. */
  readonly clicks: Clicks<Kind> | (() => Promise<Clicks<Kind>>);
  /** Whether it shows other documents, and so is drawn again when they change. */
  isLive(message: ChatMessage.OfType<Kind>): boolean;
  /** A sentence if the card waits for this user. It is then listed, with a way to it, for as long as it is out of sight. */
  waiting?(message: ChatMessage.OfType<Kind>): string | null | Promise<string | null>;
}

/** A line of a summary. */
export const summaryLine = (...parts: (string | number | null | undefined | false)[]): string =>
  parts.filter((part) => part).join(", ");
