import type { DeepPartial } from "fvtt-types/utils";
import { attempt } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { planRound, type RoundPlan } from "../../play/actions/plan-round.ts";
import { giveOrder, throwRound } from "../../play/actions/round-moves.ts";
import { type Member, requireCombat } from "../../play/world/board/roster.ts";
import { closingCardOf, lastRoundOf } from "../../play/world/board/round-cards.ts";
import { requireBonus } from "../../rules/pool.ts";
import { stateOf } from "../cards/card-state.ts";
import { once } from "../shared/busy.ts";
import { isElement, isTag } from "../shared/dom.ts";
import { numberIn } from "../shared/options.ts";
import { worldChanged } from "../shared/watch.ts";
import { ShatteredWindow } from "../shared/window.ts";
import { BOARD_ID } from "./arrivals.ts";
import { aimingIn, boardContext, type BoardState, isBeingSettled } from "./board-view.ts";
import { CONTROLS } from "./controls.ts";
import { FIGHT_END_CLICKS } from "./fight-end.ts";
import { Forecaster } from "./forecast.ts";
import { aim, canAim } from "./orders.ts";
import { loadBoardPartials } from "./partials.ts";
import { ROUND_CLICKS } from "./round-clicks.ts";

type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;

const WIDTH = 920;
const SIDEBAR = 352;
const LONGEST_WAIT_MS = 2000;
const DRAG_TYPE = "application/x-shattered-worlds-fighter";

/** One window for a whole fight. */
export class Board extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: BOARD_ID,
    classes: ["sw-board"],
    window: { title: "SW.Launch.board", resizable: true },
    position: { width: WIDTH, height: 640 },
  };

  static override PARTS = { body: { template: templatePath("board/board") } };

  #scrolledTo = "";
  #orderShown = "";
  #wait: number | undefined;
  #isRedrawDue = false;
  #drawing: Promise<unknown> | undefined;

  combat = "";
  readonly ui: BoardState = {
    selected: "",
    openBands: new Set(),
    forecaster: new Forecaster(() => void this.render()),
  };

  protected override async context(): Promise<object> {
    await loadBoardPartials();
    const combat = game.combats.get(this.combat);
    return combat ? boardContext(planRound(combat), this.ui) : {};
  }

  /** A round changes many documents. Their changes make one drawing, once all have paid. */
  protected override async redraw(isOverdue = false): Promise<void> {
    if (!isOverdue && isBeingSettled(this.combat)) {
      this.#wait ??= window.setTimeout(() => void this.redraw(true), LONGEST_WAIT_MS);
      return;
    }
    clearTimeout(this.#wait);
    this.#wait = undefined;
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    await this.#drawing;
    this.#isRedrawDue = false;
    this.#drawing = attempt(() => this.render());
  }

  protected override onClosed(): void {
    this.ui.forecaster.stop();
    worldChanged();
  }

  #memberAt(plan: RoundPlan, target: EventTarget | null): Member | undefined {
    const id = isElement(target) ? target.closest<HTMLElement>("[data-fighter]")?.dataset.fighter : undefined;
    return plan.members.find((member) => member.id === id);
  }

  #plan = (): RoundPlan => planRound(requireCombat(this.combat));

  /** The controls of the round's card and of the closing card are on the board too. */
  #onCardClick(control: HTMLElement): unknown {
    const message = lastRoundOf(this.combat);
    if (!message) return;
    const { card: name = "", ability = "" } = control.dataset;
    const side = Number(control.closest<HTMLElement>("[data-side]")?.dataset.side ?? 0);
    const state = stateOf(message);
    const wasPicking = state.picking?.ability === ability && state.picking.side === side;
    state.picking = name === "pick" && !wasPicking ? { side, ability } : null;
    const closing = control.closest(".sw-fight-end") && closingCardOf(message);
    if (!closing) return ROUND_CLICKS[name]?.({ message, side, control });
    return FIGHT_END_CLICKS[name]?.({ message: closing, side, control, card: this.element, revision: 0, quick: false });
  }

  async #onClick({ target, detail }: MouseEvent): Promise<void> {
    const control = isElement(target) ? target.closest<HTMLElement>("[data-board], [data-card]") : null;
    // The second click of a double click would land on whichever button has moved under the pointer.
    if (!control || detail > 1 || control.ariaDisabled === "true") return;
    const { board: name, card } = control.dataset;
    await once(`board.${name ?? card}`, () => {
      if (name === undefined) return this.#onCardClick(control);
      if (name === "throw") return throwRound(requireCombat(this.combat));
      const plan = this.#plan();
      return CONTROLS[name]?.(this, { plan, member: this.#memberAt(plan, control), data: control.dataset });
    });
    worldChanged();
    // A click that comes from the keyboard has no count.
    if (detail === 0) await this.#keepFocus(name === "select" ? control : null);
  }

  /** The keyboard follows an order as it opens and closes, and stays on the board when a pressed button goes. */
  async #keepFocus(selector: HTMLElement | null): Promise<void> {
    const fighter = selector?.closest<HTMLElement>("[data-fighter]")?.dataset.fighter;
    await this.render();
    const find = (query: string) => this.element?.querySelector<HTMLElement>(query);
    const { activeElement, body } = this.element?.ownerDocument ?? {};
    if (fighter) (find("[data-order-focus]") ?? find(`button[data-fighter="${fighter}"]`))?.focus();
    else if (activeElement === body) find("[data-actions]")?.focus();
  }

  async #onDrop({ target, dataTransfer }: DragEvent): Promise<void> {
    const plan = this.#plan();
    const dragged = plan.members.find(({ id }) => id === dataTransfer?.getData(DRAG_TYPE));
    const onto = this.#memberAt(plan, target);
    if (dragged && onto && canAim(dragged, onto)) await aim(plan, dragged, onto);
  }

  async #onBonus({ target }: Event): Promise<void> {
    const member = this.#memberAt(this.#plan(), target);
    if (member && isTag(target, "input")) await giveOrder(member, { bonus: requireBonus(numberIn(target)) });
  }

  /** One Accept covers all of a user's lines, so as many of them as fit are shown, from the first. */
  #bringIntoView(line: HTMLElement): void {
    const own = line.dataset.current === undefined ? this.element.querySelectorAll(".sw-bout:has(.sw-bout-moves)") : [];
    for (const one of [...[...own].slice(-1), line]) one.scrollIntoView({ block: "nearest" });
  }

  /** A long round scrolls to follow its dice, and then once to this user's own abilities, or an order that opens. */
  protected override async _onRender(context: object, options: DeepPartial<RenderOptions>): Promise<void> {
    await super._onRender(context, options);
    const line = this.element.querySelector<HTMLElement>(".sw-bout[data-current], .sw-bout:has(.sw-bout-moves)");
    const key = line && `${lastRoundOf(this.combat)?.id} ${line.dataset.current === undefined || line.dataset.key}`;
    const hasOrderClosed = this.#orderShown !== "" && this.ui.selected === "";
    if (key && (key !== this.#scrolledTo || hasOrderClosed)) this.#bringIntoView(line);
    this.#scrolledTo = key ?? this.#scrolledTo;
    if (this.ui.selected !== this.#orderShown)
      this.element.querySelector(".sw-order")?.scrollIntoView({ block: "nearest" });
    this.#orderShown = this.ui.selected;
  }

  protected override async _onFirstRender(context: object, options: DeepPartial<RenderOptions>): Promise<void> {
    await super._onFirstRender(context, options);
    // A round may have been thrown while the templates were being fetched, before anything was watched.
    void this.redraw();
    const { element } = this;
    element.addEventListener("click", (event) => void this.#onClick(event));
    element.addEventListener("change", (event) => void attempt(() => this.#onBonus(event)));
    element.addEventListener("drop", (event) => void attempt(() => this.#onDrop(event)));
    element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const member = this.#memberAt(this.#plan(), target);
      if (member) dataTransfer?.setData(DRAG_TYPE, member.id);
    });
    element.addEventListener("dragover", (event) => {
      const isOnFighter = isElement(event.target) && event.target.closest("[data-fighter]") !== null;
      if (isOnFighter && event.dataTransfer?.types.includes(DRAG_TYPE)) event.preventDefault();
    });
  }
}

let board: Board | undefined;

export async function openBoard(given?: unknown): Promise<void> {
  const combat = requireCombat(given).id ?? "";
  // Beside the sidebar rather than over it, where there is room.
  board ??= new Board({
    position: { left: Math.max(0, Math.min((innerWidth - WIDTH) / 2, innerWidth - SIDEBAR - WIDTH)) },
  });
  if (board.combat !== combat) Object.assign(board, { combat }).ui.selected = "";
  await board.render({ force: true });
}

export async function closeBoardOf(combat: string | null): Promise<void> {
  if (board?.combat === combat) await board.close();
}

/** Targeting a token gives an order to whoever is selected on the board or the map, or else to a player's own hero. */
export async function aimAtToken(combat: Combat.Implementation, token: string | null): Promise<void> {
  const plan = planRound(combat);
  const [controlled] = canvas.tokens?.controlled ?? [];
  const onMap = plan.members.find(({ combatant }) => controlled && combatant.tokenId === controlled.id);
  const member = aimingIn(plan, (board?.rendered && board.ui.selected) || (onMap?.id ?? ""));
  const target = plan.members.find(({ combatant }) => combatant.tokenId === token);
  if (member && target && canAim(member, target)) await aim(plan, member, target);
}
