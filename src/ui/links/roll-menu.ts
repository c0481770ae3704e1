// "Apply as harm" and "Apply as healing", in the menu of any roll in the chat.
import { HARM_KINDS } from "../../data/message/deed.ts";
import { addMenuEntry } from "../../platform/context-menu.ts";
import { isInAudience } from "../../platform/modes.ts";
import { attempt } from "../../platform/notify.ts";
import { viewFor } from "../../play/world/cards.ts";
import { sum } from "../../rules/numbers.ts";

const MENU_CLASSES = { harm: "fa-heart-crack", heal: "fa-heart-pulse" };

/** The total that this user can see on a message, rounded down; 0 when there is none. */
function totalOn(message: ChatMessage.Implementation | undefined): number {
  if (!message || !isInAudience(message, game.user)) return 0;
  if (message.is("test")) return message.system.sides.length > 0 ? (viewFor(message).sides[0]?.total ?? 0) : 0;
  // Other cards gather the rolls of several people.
  const isOneRoll = message.is("deed") || String(message.type) === "base";
  return isOneRoll ? Math.floor(sum(message.rolls.map(({ total }) => total ?? 0))) : 0;
}

const messageAt = (element: HTMLElement) => game.messages.get(element.dataset.messageId ?? "");

export function registerRollMenu(): void {
  Hooks.on("getChatMessageContextOptions", (_log, entries) => {
    for (const kind of HARM_KINDS) {
      addMenuEntry(entries, {
        label: `SW.Harm.apply.${kind}`,
        icon: MENU_CLASSES[kind],
        visible: (element) => totalOn(messageAt(element)) > 0,
        choose(element) {
          const message = messageAt(element);
          if (!message) return;
          void attempt(async () => (await import("./apply-roll.ts")).applyRoll(kind, message, totalOn(message)));
        },
      });
    }
  });
}
