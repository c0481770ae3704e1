import type { MODELS } from "../data/models.ts";
import { t } from "../platform/i18n.ts";
import { isInAudience } from "../platform/modes.ts";
import { warn } from "../platform/notify.ts";
import { guardFormat } from "./format-guard.ts";
import { selfCheckChanges, selfCheckerOf } from "./self-check-mark.ts";

export type MessageKind = keyof typeof MODELS.ChatMessage;
export type TestMessage = ChatMessage.OfType<"test">;

/** Draws this system's cards. Both give null for a message that is not one. */
export interface Presenter {
  element(message: ChatMessage.Implementation): Promise<HTMLElement | null>;
  text(message: ChatMessage.Implementation): string | null;
}

/** Puts a card where Foundry drew the stored content or the rolls, and keeps what modules added around them. */
function putCard(content: Element, card: HTMLElement): void {
  const stored = content.querySelector(":scope > p:not([class])");
  const [first, ...others] = [...(stored ? [stored] : []), ...content.querySelectorAll(":scope > .dice-roll")];
  if (first) first.replaceWith(card);
  else content.prepend(card);
  for (const other of others) other.remove();
}

export class ShatteredMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  static presenter: Presenter | undefined;

  is<Kind extends MessageKind>(kind: Kind): this is ChatMessage.OfType<Kind> {
    return String(this.type) === kind;
  }

  /** The board's cards are nobody's, and each viewer reads that in their own language. */
  override get alias(): string {
    return ["round", "fightEnd"].includes(String(this.type)) ? t("SW.Board.speaker") : super.alias;
  }

  /** Foundry shows everyone that a private roll was made. The self-check's are not shown at all. */
  override get visible(): boolean {
    return (selfCheckerOf(this) ?? game.user.id) === game.user.id && super.visible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    // The card first: modules mark the element in Foundry's hook, and expect it in the page straight afterwards.
    const card = await ShatteredMessage.presenter?.element(this);
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    if (card && content) putCard(content, card);
    return html;
  }

  /** Foundry's own export prints every roll's speaker, formula and total, whoever may see them. */
  override export(): string {
    const time = `[${new Date(this.timestamp ?? 0).toLocaleString(game.i18n.lang)}]`;
    if (!isInAudience(this, game.user)) return `${time}\n${t("SW.Card.unseen")}`;
    const text = ShatteredMessage.presenter?.text(this);
    return text ? `${time} ${this.alias}\n${text}` : super.export();
  }

  protected override async _preCreate(...args: Parameters<ChatMessage["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (String(this.type) in game.system.documentTypes.ChatMessage)
      this.updateSource({ flags: { core: { canPopout: true } } });
    const hiding = selfCheckChanges(this);
    if (hiding) this.updateSource(hiding);
  }

  /** Deleting a card that waits to be settled, or that answers a request, would be a way round its dice. */
  protected override async _preDelete(...args: Parameters<ChatMessage["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    const message: ChatMessage.Implementation = this;
    if (game.user.isGM || !message.is("test")) return;
    const { settled, stake, request } = message.system;
    const isAnswer = game.messages.has(request);
    if (!isAnswer && (settled || stake.kind === "none")) return;
    warn(t(isAnswer ? "SW.Notice.answerStays" : "SW.Notice.settleFirst"));
    return false;
  }

  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false || !guardFormat(this.system, args[0])) return false;
  }
}
