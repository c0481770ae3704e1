// The GM's forecast. It is worked out a few milliseconds at a time, and begun again whenever the fighters change.
import { fairFight } from "../../odds/battle/fair-fight.ts";
import { type Forecast, forecast, type Prospect, type Steps } from "../../odds/battle/forecast.ts";
import { percent, t, tCount } from "../../platform/i18n.ts";
import type { Member } from "../../play/world/board/roster.ts";
import { battleOn, soldierOf } from "../../play/world/board/soldiers.ts";
import { bandName, bandsOf } from "./teams-view.ts";

const SLICE_MS = 6;
/** The board is drawn first, and a burst of changes starts the work once. */
const DELAY_MS = 60;
/** Beyond this, pairing them afresh each time that one falls takes many seconds. */
const MOST_FIGHTERS = 40;
/** Beyond this, one step of the work could hold the page. */
const MOST_ENDURANCE = 200;

const isTooLarge = (fighters: readonly { endurance: number }[]): boolean =>
  fighters.length > MOST_FIGHTERS || fighters.some(({ endurance }) => endurance > MOST_ENDURANCE);

/** Work that is done in slices, and whose answer is kept for as long as the question stays the same. */
class Sliced<T> {
  #key = "";
  #timer: number | undefined;
  answer: T | undefined;
  isStale = true;

  constructor(private readonly onAnswer: () => void) {}

  ask(key: string, start: () => Steps<T>): void {
    if (key === this.#key) return;
    this.stop();
    this.#key = key;
    const steps = start();
    const slice = () => {
      for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
        const step = steps.next();
        if (!step.done) continue;
        [this.answer, this.isStale] = [step.value, false];
        return this.onAnswer();
      }
      this.#timer = window.setTimeout(slice);
    };
    this.#timer = window.setTimeout(slice, DELAY_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    [this.#key, this.isStale] = ["", true];
  }
}

/** An estimate is never shown as certain, or to a tenth of a point. */
function chanceText(chance: number, margin: number): string {
  if (margin === 0) return percent(chance);
  if (chance < 0.01) return t("SW.Forecast.under", { chance: percent(0.01) });
  return chance > 0.99 ? t("SW.Forecast.over", { chance: percent(0.99) }) : percent(chance);
}

const row = (label: string, { chance, death, margin, rounds }: Prospect) => ({
  label,
  share: Math.round(100 * chance),
  chance: chanceText(chance, margin),
  rounds: new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 1 }).format(rounds),
  death: chanceText(death, margin),
});

function noteOn({ margin, withWill }: Forecast): string {
  const points = Math.ceil(100 * Math.max(margin, withWill.margin));
  if (points === 0) return t("SW.Forecast.exact");
  return tCount(margin === 0 ? "SW.Forecast.exactWithoutWill" : "SW.Forecast.estimate", points);
}

export class Forecaster {
  readonly #forecast: Sliced<Forecast>;
  readonly #fair: Sliced<Forecast & { count: number }>;
  /** The band that the GM has asked a fair number of. */
  fairBand = "";

  constructor(onAnswer: () => void) {
    this.#forecast = new Sliced(onAnswer);
    this.#fair = new Sliced(onAnswer);
  }

  stop(): void {
    this.#forecast.stop();
    this.#fair.stop();
  }

  #fairView(members: readonly Member[]) {
    const bands = [...bandsOf(members.filter(({ team, standing }) => team === "foes" && standing))];
    const [key = "", band = []] = bands.find(([one]) => one === this.fairBand) ?? [];
    const [first] = band;
    const battle = first && battleOn(members);
    const choices = bands.map(([one, all]) => ({ key: one, name: bandName(one, all), chosen: one === key }));
    if (!first || !battle) return { choices };
    const foe = soldierOf(first, Math.min(MOST_ENDURANCE, first.actor.system.endurance.max || 1));
    const others = { ...battle, b: battleOn(members.filter((one) => !band.includes(one)))?.b ?? [] };
    this.#fair.ask(JSON.stringify([others.options, others.a, others.b, foe]), () => fairFight(others, foe));
    const { answer, isStale } = this.#fair;
    if (!answer || isStale) return { choices, text: t("SW.Forecast.working") };
    const { count, chance, margin, withWill } = answer;
    const chances = { chance: chanceText(chance, margin), withWill: chanceText(withWill.chance, withWill.margin) };
    return { choices, text: t("SW.Forecast.fair", { count, name: bandName(key, band), ...chances }) };
  }

  /** For the `sw.board.forecast` partial. While `isPaused` any last answer stays, since the fighters are changing. */
  view(members: readonly Member[], isPaused: boolean) {
    const battle = isPaused && this.#forecast.answer ? undefined : battleOn(members);
    if (battle === null) {
      this.stop();
      return null;
    }
    if (battle && isTooLarge([...battle.a, ...battle.b])) {
      this.stop();
      return { note: t("SW.Forecast.tooMany", { most: MOST_FIGHTERS, endurance: MOST_ENDURANCE }) };
    }
    if (battle) this.#forecast.ask(JSON.stringify([battle.options, battle.a, battle.b]), () => forecast(battle));
    else this.stop();
    const { answer, isStale } = this.#forecast;
    return {
      isStale,
      rows: answer && [row(t("SW.Forecast.withoutWill"), answer), row(t("SW.Forecast.withWill"), answer.withWill)],
      note: answer ? noteOn(answer) : t("SW.Forecast.working"),
      fair: !isPaused && this.#fairView(members),
    };
  }
}
