// Lists the cards that wait for this user and are out of sight: the chat is closed, or has scrolled on.
import { popOut } from "../../platform/chat.ts";
import { t, tCount } from "../../platform/i18n.ts";
import { isInAudience } from "../../platform/modes.ts";
import { attempt } from "../../platform/notify.ts";
import { createdAt, serverNow } from "../../platform/server-time.ts";
import { isPending } from "../../rules/test-state.ts";
import { isElement } from "../shared/dom.ts";
import { keepKeys } from "../shared/keep-keys.ts";
import { morph } from "../shared/morph.ts";
import { renderTemplate } from "../shared/templates.ts";
import { watchWorld } from "../shared/watch.ts";
import { isOnScreen, onSightChange } from "./element.ts";
import { revealOf } from "./reveal.ts";
import { typedCard } from "./types.ts";

type Message = ChatMessage.Implementation;

/** A card from an earlier evening is not brought up again. */
const RECENT_MS = 12 * 60 * 60 * 1000;
/** A card that has just come is given this long to appear in the chat. */
const DELAY_MS = 300;
const MOST_LISTED = 3;
/** Behind this many cards, those that hold nobody up are forgotten, or every change would cost more as the log grew. */
const NEWEST_CARDS = 30;

const recent = new Set<Message>();
/** The sentence that was dismissed, so that a card comes back when it waits for something else. */
const dismissed = new WeakMap<Message, string>();
const list = Object.assign(document.createElement("div"), { className: "sw sw-card sw-waiting", hidden: true });

let listed: { message: Message; text: string }[] = [];
let isScheduled = false;

const isRecent = (message: Message): boolean => serverNow() - createdAt(message) < RECENT_MS;

function holdsNobodyUp(message: Message): boolean {
  if (!message.is("test")) return message.is("deed");
  const { stake, hiddenHand, settled, log, request, settlement } = message.system;
  if (settled) return stake.kind !== "spell" && !["offered", "pending"].includes(settlement.blow.stage);
  return stake.kind === "none" && !hiddenHand && !request && !log.some(isPending);
}

async function findWaiting(): Promise<typeof listed> {
  const found: typeof listed = [];
  for (const message of [...recent].slice(0, -NEWEST_CARDS)) if (holdsNobodyUp(message)) recent.delete(message);
  for (const message of recent) {
    if (!game.messages.has(message.id ?? "") || !isRecent(message)) recent.delete(message);
    else if (!isOnScreen(message) && !revealOf(message) && isInAudience(message, game.user)) {
      const text = await typedCard(message)?.waiting();
      if (text && text !== dismissed.get(message)) found.push({ message, text });
    }
  }
  return found;
}

async function draw(): Promise<void> {
  listed = await findWaiting();
  const rows = listed.slice(-MOST_LISTED).map(({ message, text }) => ({ id: message.id, text }));
  const more = listed.length > rows.length && tCount("SW.Waiting.more", listed.length - rows.length);
  const next = document.createElement("div");
  if (rows.length > 0) next.innerHTML = await renderTemplate("cards/waiting", { rows, more });
  morph(list, next, true);
  list.hidden = rows.length === 0;
}

function schedule(): void {
  if (isScheduled || (recent.size === 0 && list.hidden)) return;
  isScheduled = true;
  setTimeout(() => {
    isScheduled = false;
    void attempt(draw);
  }, DELAY_MS);
}

function onClick({ target }: MouseEvent): void {
  const button = isElement(target) ? target.closest("button") : null;
  const row = listed.find(({ message }) => message.id === button?.closest("li")?.dataset.key);
  if (!row) return;
  if (button?.name === "show") return void attempt(() => popOut(row.message));
  dismissed.set(row.message, row.text);
  void attempt(draw);
}

/** Call it once the game is ready. */
export function startWaitingList(): void {
  list.setAttribute("role", "region");
  list.setAttribute("aria-label", t("SW.Waiting.title"));
  list.addEventListener("click", onClick);
  keepKeys(list);
  document.body.append(list);
  const note = (message: Message) => {
    if (typedCard(message)) recent.add(message);
  };
  for (const message of game.messages) if (isRecent(message)) note(message);
  Hooks.on("createChatMessage", note);
  Hooks.on("userConnected", schedule);
  Hooks.on("changeSidebarTab", schedule);
  Hooks.on("collapseSidebar", schedule);
  watchWorld(schedule);
  onSightChange(schedule);
  schedule();
}
