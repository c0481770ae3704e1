import { canFlee } from "../../rules/conditions.ts";
import { type Contents, contentsOf } from "../contents.ts";
import { isChallenge, isChoice } from "../marks/kinds.ts";
import type { Choice, EffectMark, Ending, FightMark, FoeMark, RitualMark } from "../marks/mark.ts";
import type { Book, Span } from "../model.ts";
import { remembered } from "../remembered.ts";
import { type BookMove, choicesAt, endingOf, endMarkAt, legalActions, type Obstacle, obstaclesTo } from "./actions.ts";
import { canBookmark } from "./bookmarks.ts";
import { type EndingsView, endingsView } from "./endings.ts";
import { foesLeft } from "./fight.ts";
import type { Hero } from "./hero.ts";
import { hereIn, isBusy, isShown, type Moment, stagesDone, underWay } from "./place.ts";
import type { Progress } from "./progress.ts";
import { type ShownBlock, textOf } from "./text.ts";
import { awaitedThrow, type AwaitedThrow, type HeroPool, poolFor } from "./throws.ts";
import { mayRecover } from "./transitions.ts";

export interface ShownChoice {
  /** Hand this to `takeAction`. */
  readonly index: number;
  readonly mark: Choice;
  /** The author's label, or else the words that lead up to it; it may be empty. */
  readonly label: string;
  readonly open: boolean;
  /** Why it is closed. Empty for one that is only waiting on a test, fight or ritual. */
  readonly obstacles: readonly Obstacle[];
  readonly pool: HeroPool | null;
}

export interface ReaderView {
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly ShownBlock[];
  readonly choices: readonly ShownChoice[];
  readonly moves: readonly BookMove[];
  readonly awaiting: AwaitedThrow | null;
  readonly fight: {
    /** The foe of the next exchange, and what it has left. */
    readonly foe: FoeMark;
    readonly endurance: number;
    readonly together: boolean;
    /** That foe has a die more, since the hero has already fought in this round. */
    readonly ganging: boolean;
    /** The book allows flight, but a condition of the hero's does not. */
    readonly cannotFlee: boolean;
    readonly foes: readonly { readonly mark: FoeMark; readonly index: number; readonly endurance: number }[];
  } | null;
  readonly ritual: { readonly mark: RitualMark; readonly done: number } | null;
  /** `unmarked`: no way on was written. `stuck`: every way is closed. `missing`: the section is gone; see `carryOver`. */
  readonly ending: Ending | "dead" | "unmarked" | "stuck" | "missing" | null;
  readonly endingName: string;
  readonly endings: EndingsView;
  readonly codewords: readonly string[];
  readonly counters: readonly { readonly name: string; readonly value: number }[];
  /** Nothing in the story forbids Recover now. */
  readonly mayRecover: boolean;
  readonly canBookmark: boolean;
}

const LONGEST_LEAD = 120;

/** The clause that ends in a bare number: "If you dare, turn to 12". */
function leadUp(mark: Choice, before: readonly Span[]): string {
  if (mark.label || mark.verb !== "go") return mark.label;
  const words = before.slice(before.findLastIndex(({ kind }) => kind === "mark") + 1);
  const text = words.map((span) => (span.kind === "text" ? span.text : "")).join("");
  const clause = (text.split(/[.!?;] (?=\S)/).at(-1) ?? "").replace(/^[\s,.;)]+/, "");
  const short = clause.length > LONGEST_LEAD ? clause.slice(-LONGEST_LEAD).replace(/^\S*/, "…") : clause;
  if (short === "") return "";
  return /: ?$/.test(short) ? short.replace(/ ?: ?$/, "") : short + mark.to;
}

function shownChoices(book: Book, here: Contents, moment: Moment, open: ReadonlySet<unknown>): ShownChoice[] {
  const labels = new Map<Choice, string>();
  for (const { spans } of here.section.blocks) {
    for (const [at, span] of spans.entries()) {
      if (span.kind === "mark" && isChoice(span.mark))
        labels.set(span.mark, leadUp(span.mark, spans.slice(Math.max(0, at - 8), at)));
    }
  }
  return choicesAt(book, moment.place).flatMap((mark, index) => {
    const obstacles = obstaclesTo(book, moment, mark);
    if (!isShown(here, moment.place, mark) || (mark.secret && obstacles.length > 0)) return [];
    const pool = isChallenge(mark) ? poolFor(book, moment.hero, mark) : null;
    return [{ index, mark, label: labels.get(mark) ?? "", open: open.has(index), obstacles, pool }];
  });
}

/** The codewords and counters that the reader is told of, with their names. One that is only ever secret is not listed. */
const namesTold = remembered((book: Book): ReadonlyMap<string, string> => {
  const told = (effect: EffectMark) =>
    (effect.verb === "codeword" || effect.verb === "counter") && !effect.secret
      ? [[`${effect.verb} ${effect.key}`, effect.name] as const]
      : [];
  return new Map([...contentsOf(book).values()].flatMap(({ effects }) => effects.flatMap(told)).reverse());
});

function fightView(
  book: Book,
  here: Contents,
  { place, hero }: Moment,
  { together, flee }: FightMark,
): ReaderView["fight"] {
  const [foe, left] = [here.foes[place.foe], foesLeft(book, place)];
  const foes = here.foes
    .map((mark, index) => ({ mark, index, endurance: left[index] ?? 0 }))
    .filter(({ mark }) => isShown(here, place, mark));
  const cannotFlee = flee !== "" && !canFlee(hero.conditions);
  return foe ? { foe, endurance: place.foeEndurance, together, foes, ganging: place.fought > 0, cannotFlee } : null;
}

/** What the reader sees, and may do now. */
export function readerView(book: Book, progress: Progress, hero: Hero): ReaderView {
  const moment = { place: progress, hero };
  const here = hereIn(book, progress);
  const actions = legalActions(book, moment);
  const challenge = underWay(book, progress);
  const ended = endingOf(book, moment);
  const choices = here && !ended && progress.paused < 0 ? shownChoices(book, here, moment, new Set(actions)) : [];
  const offered = new Map(choices.map(({ mark, index }) => [mark, index]));
  const halted = choicesAt(book, progress).length > 0 ? "stuck" : "unmarked";
  const told = namesTold(book);
  return {
    id: progress.section,
    title: here?.section.title ?? "",
    blocks: here ? textOf(here, progress, offered, progress.paused) : [],
    choices,
    moves: actions.filter((action) => typeof action === "string"),
    awaiting: ended ? null : awaitedThrow(book, moment),
    fight: here && challenge?.verb === "fight" ? fightView(book, here, moment, challenge) : null,
    ritual: challenge?.verb === "ritual" ? { mark: challenge, done: stagesDone(progress, challenge.key) } : null,
    ending: here ? (ended ?? (isBusy(book, progress) || actions.length > 0 ? null : halted)) : "missing",
    endingName: ended === "dead" ? "" : (endMarkAt(book, progress)?.name ?? ""),
    endings: endingsView(book, progress),
    codewords: progress.codewords.filter(({ key }) => told.has(`codeword ${key}`)).map(({ name }) => name),
    counters: progress.counters.flatMap(({ key, value }) => {
      const name = told.get(`counter ${key}`);
      return name === undefined ? [] : [{ name, value }];
    }),
    canBookmark: canBookmark(book, progress, hero),
    mayRecover: mayRecover(book, progress, hero),
  };
}

export interface PastSection {
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly ShownBlock[];
}

/** The sections before this one, oldest first, as they were shown. A visit that was not recorded shows nothing conditional. */
export function wayTaken(book: Book, { trail, visits }: Progress): PastSection[] {
  const earlier = trail.slice(0, -1);
  return earlier.flatMap((id, at) => {
    const here = contentsOf(book).get(id);
    if (!here) return [];
    const visit = visits[at - earlier.length + visits.length] ?? { skipped: [...here.steps.keys()], figures: [] };
    return [{ id, title: here.section.title, blocks: textOf(here, visit, new Map()) }];
  });
}
