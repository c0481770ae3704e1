// The page that plays one book with no Foundry and no network.
import { Refusal } from "../rules/refusal.ts";
import { isElement, isTag } from "../ui/shared/dom.ts";
import { answerOnEnter } from "../ui/shared/reader-dom.ts";
import { refusalText } from "../view/refusal.ts";
import { ACTIONS, CARD_ACTIONS, importSave } from "./actions.ts";
import { readDraft, readEdition, readStock } from "./contents.ts";
import { Player } from "./player.ts";

/** Pressing these twice in a hurry is meant. Elsewhere a double click would take a choice on the next page, unread. */
const REPEATABLE = ["step", "pick", "randomise"];

async function attempt(player: Player, action: () => void | Promise<void>): Promise<void> {
  const { t } = player.locale;
  player.notice = "";
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    player.notice = error instanceof Refusal ? refusalText(player.locale, error) : t("SW.Offline.fault");
    player.draw();
  }
}

function onClick(player: Player, { target, detail }: MouseEvent): void {
  if (player.landing.reveal) return detail > 1 ? undefined : player.landing.finish();
  const control = isElement(target) && target.closest<HTMLElement>("[data-action], [data-card]");
  if (!control) return;
  const { action = "", card } = control.dataset;
  const run = card ? CARD_ACTIONS[card] : ACTIONS[action];
  if (run && (detail <= 1 || REPEATABLE.includes(action))) void attempt(player, () => run(player, control));
}

function onInput(player: Player, field: HTMLInputElement): void {
  const [file] = field.files ?? [];
  if (field.name === "name" && player.builder) player.builder.name = field.value;
  if (!file) return;
  // So that the same file can be chosen again.
  field.value = "";
  void attempt(player, () => importSave(player, file));
}

function start(root: HTMLElement): void {
  const stock = readStock();
  document.head.append(Object.assign(document.createElement("style"), { textContent: stock.css }));
  const player = new Player(root, readDraft(), readEdition(), stock.credits);
  root.addEventListener("click", (event) => onClick(player, event));
  root.addEventListener("input", ({ target }) => isTag(target, "input") && onInput(player, target));
  answerOnEnter(root);
  addEventListener("storage", () => player.store.isStale() && player.load());
  player.load();
}

const root = document.getElementById("player");
if (root) start(root);
