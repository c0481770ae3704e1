// What the system relies on in Foundry's chat. Each is a row of a table in docs/foundry.md.
import { popOut } from "../../platform/chat.ts";
import { t } from "../../platform/i18n.ts";
import { CardElement } from "../cards/element.ts";
import { expectSame, expectSoon, find, required } from "./check.ts";
import type { Check } from "./fixtures.ts";

/** The live cards of a message within an element. A copy of a card has lost its message. */
const cardsIn = (root: HTMLElement, message: ChatMessage.Implementation): number =>
  [...root.querySelectorAll<CardElement>(CardElement.tagName)].filter((card) => card.message === message).length;

async function entryOf({ id }: ChatMessage.Implementation): Promise<HTMLElement> {
  const selector = `[data-message-id="${id}"]`;
  await expectSoon(() => ui.chat.element.querySelector(selector) !== null, true);
  return find(ui.chat.element, selector);
}

export const CHAT_CHECKS = {
  async sameElement(make) {
    const message = await make.message({ type: "request" });
    await expectSoon(() => cardsIn(ui.chat.element, message) > 0, true);
    await popOut(message);
    const popout = required(
      Object.values(message.apps).find((app) => app instanceof foundry.applications.api.ApplicationV2),
      "ChatPopout",
    );
    make.afterwards(() => popout.close({ animate: false }));
    await expectSoon(() => cardsIn(popout.element, message), 1);
  },

  async storedContent(make) {
    const html = await (await make.message({ type: "request", content: "<p>Stored content</p>" })).renderHTML();
    expectSame([html.querySelectorAll(".sw-card").length, html.textContent.includes("Stored content")], [1, false]);
  },

  async logEntries(make) {
    const [first, second] = [await entryOf(await make.message({})), await entryOf(await make.message({}))];
    first.style.display = "none";
    expectSame([first.parentElement === second.parentElement, getComputedStyle(first).display], [true, "none"]);
  },

  async messageMenu(make) {
    const roll = await new foundry.dice.Roll("1d6").evaluate({ allowInteractive: false });
    const entry = await entryOf(await make.message({ rolls: [JSON.stringify(roll)] }));
    make.afterwards(() => document.body.click());
    entry.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
    await expectSoon(
      () => document.querySelector("#context-menu")?.textContent.includes(t("SW.Harm.apply.harm")),
      true,
    );
  },

  chatShowing() {
    const notify: unknown = Reflect.get(ui.chat, "notify");
    expectSame([typeof ui.chat.active, typeof ui.sidebar.expanded, typeof notify], ["boolean", "boolean", "function"]);
  },
} satisfies Record<string, Check>;
