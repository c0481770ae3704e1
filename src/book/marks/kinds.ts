// What each kind of mark is, and where it leads. Parsing and writing have tables of their own, so that a reader loads
// neither.
import type { Dice } from "./dice.ts";
import type { Challenge, Choice, EffectMark, Mark, MarkOf, Verb } from "./mark.ts";

/** Why a mark leads to a section. */
export type ExitKind = "go" | "pass" | "fail" | "win" | "lose" | "flee" | "out" | "catastrophe" | "random";

export interface Exit {
  readonly kind: ExitKind;
  readonly to: string;
}

type Rename = (id: string) => string;

type CategoryOf<M> = M extends Challenge
  ? "challenge"
  : M extends Choice
    ? "choice"
    : M extends EffectMark
      ? "effect"
      : "other";

interface Kind<M extends Mark> {
  readonly category: CategoryOf<M>;
  readonly exits: (mark: M) => Exit[];
  readonly retarget: (mark: M, rename: Rename) => M;
}

/** For a mark whose exits are fields named after their kind. An empty field is no exit. */
const leadsBy = <K extends ExitKind>(...kinds: K[]) => ({
  exits: (mark: Readonly<Record<K, string>>): Exit[] =>
    kinds.map((kind) => ({ kind, to: mark[kind] })).filter(({ to }) => to !== ""),
  retarget: <M extends Readonly<Record<K, string>>>(mark: M, rename: Rename): M => ({
    ...mark,
    ...Object.fromEntries(kinds.map((kind) => [kind, mark[kind] && rename(mark[kind])])),
  }),
});

const LEADS_NOWHERE = { exits: (): Exit[] => [], retarget: <M>(mark: M): M => mark };

const KINDS: { readonly [V in Verb]: Kind<MarkOf<V>> } = {
  go: {
    category: "choice",
    exits: ({ to }) => [{ kind: "go", to }],
    retarget: (mark, rename) => ({ ...mark, to: rename(mark.to) }),
  },
  back: { category: "choice", ...LEADS_NOWHERE },
  random: {
    category: "choice",
    exits: ({ ways }) => ways.map(({ to }) => ({ kind: "random", to })),
    retarget: (mark, rename) => ({ ...mark, ways: mark.ways.map((way) => ({ ...way, to: rename(way.to) })) }),
  },
  riddle: { category: "choice", ...leadsBy("pass", "fail") },
  cast: { category: "challenge", ...leadsBy("pass", "fail", "catastrophe") },
  test: { category: "challenge", ...leadsBy("pass", "fail") },
  ritual: { category: "challenge", ...leadsBy("pass", "fail") },
  fight: { category: "challenge", ...leadsBy("win", "lose", "flee") },
  amount: { category: "effect", ...leadsBy("out") },
  codeword: { category: "effect", ...LEADS_NOWHERE },
  gear: { category: "effect", ...LEADS_NOWHERE },
  wound: { category: "effect", ...LEADS_NOWHERE },
  rest: { category: "effect", ...LEADS_NOWHERE },
  counter: { category: "effect", ...LEADS_NOWHERE },
  skill: { category: "effect", ...LEADS_NOWHERE },
  ability: { category: "effect", ...LEADS_NOWHERE },
  if: { category: "other", ...LEADS_NOWHERE },
  else: { category: "other", ...LEADS_NOWHERE },
  endif: { category: "other", ...LEADS_NOWHERE },
  show: { category: "other", ...LEADS_NOWHERE },
  picture: { category: "other", ...LEADS_NOWHERE },
  foe: { category: "other", ...LEADS_NOWHERE },
  end: { category: "other", ...LEADS_NOWHERE },
  book: { category: "other", ...LEADS_NOWHERE },
};

const kindOf = <V extends Verb>(verb: V): Kind<MarkOf<V>> => KINDS[verb];

/** A choice that is decided by a test on a card. */
export const isChallenge = (mark: Mark): mark is Challenge => KINDS[mark.verb].category === "challenge";

export const isChoice = (mark: Mark): mark is Choice => KINDS[mark.verb].category === "choice" || isChallenge(mark);

/** A gain or loss, which happens on arrival. */
export const isEffect = (mark: Mark): mark is EffectMark => KINDS[mark.verb].category === "effect";

/** A spell that is cast in the section's fight, rather than chosen in place of it. */
export const isFightSpell = (mark: Mark): boolean => mark.verb === "cast" && mark.pass === "";

/** The plain dice of a gain, a loss or a random branch. */
export const diceOf = (mark: Mark): Dice | null => ("dice" in mark && mark.verb !== "foe" ? mark.dice : null);

export const exitsOfMark = (mark: Mark): Exit[] => kindOf(mark.verb).exits(mark);

/** The sections that a mark can lead to. */
export const targetsOf = (mark: Mark): string[] => exitsOfMark(mark).map(({ to }) => to);

export const retarget = (mark: Mark, rename: Rename): Mark => kindOf(mark.verb).retarget(mark, rename);
