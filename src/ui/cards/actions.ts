// What each control on a card does. The name is its `data-card` attribute.
import { save } from "../../platform/socket.ts";
import { playOnCard, throwPending } from "../../play/actions/card-moves.ts";
import { sendDeed } from "../../play/actions/deeds.ts";
import { planShot } from "../../play/actions/plan-shot.ts";
import { planExchange, planFlight, type PoolExtras } from "../../play/actions/plans.ts";
import { startTest } from "../../play/actions/start-test.ts";
import type { CardAction } from "../../play/world/card-actions.ts";
import { requireCharacter, requireOwned } from "../../play/world/characters.ts";
import { pacesBetween } from "../../play/world/distance.ts";
import { findOwned } from "../../play/world/owned-items.ts";
import type { Participant } from "../../rules/card.ts";
import { requireDifficulty } from "../../rules/pool.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { ofSide } from "../../rules/test-state.ts";
import { promptResistance } from "../dialogs/prompts.ts";
import { numberIn } from "../shared/options.ts";
import { stateOf } from "./card-state.ts";
import type { Click, Clicks } from "./card-type.ts";

type TestClick = Click<"test">;

const sending = (action: (click: TestClick) => CardAction) => (click: TestClick) =>
  playOnCard(click.message, click.side, action(click), click.revision);

const outcomeIn = ({ card }: TestClick): string | null => card.querySelector("select")?.value || null;

/** For an action that uses the outcome which the GM has picked. */
const ruling = (action: (click: TestClick) => CardAction) => async (click: TestClick) => {
  await sending(action)(click);
  stateOf(click.message).picked = null;
};

function difficultyIn({ card, message }: TestClick): CardAction {
  const field = card.querySelector<HTMLInputElement>("input[type=number]");
  const difficulty = requireDifficulty(RULESETS[message.system.ruleset], field && numberIn(field));
  return {
    move: "difficulty",
    difficulty,
    hidden: card.querySelector<HTMLInputElement>("input[type=checkbox]")?.checked,
  };
}

/** The living and the bonus that helped a fighter last time still do. */
function extrasOf({ actor, sources }: Participant): PoolExtras {
  const living = findOwned(requireCharacter(actor), "living", sources.find(({ kind }) => kind === "living")?.name);
  return { living, bonus: sources.find(({ kind }) => kind === "bonus")?.dice };
}

function fighters({ message, side }: TestClick) {
  const { sides } = message.system.card;
  const [ours, theirs] = [ofSide(sides, side), ofSide(sides, 1 - side)];
  return {
    ours,
    theirs,
    actor: requireOwned(ours.actor),
    foe: requireCharacter(theirs.actor),
    follows: message.id ?? "",
  };
}

export const TEST_ACTIONS: Clicks<"test"> = {
  ability: sending(({ control: { dataset } }) => ({
    move: "ability",
    ability: dataset.ability ?? "",
    die: dataset.die ? Number(dataset.die) : undefined,
  })),
  secondChance: sending(() => ({ move: "secondChance" })),
  help: sending(({ control: { dataset } }) => ({ move: "help", helper: dataset.actor ?? "", living: dataset.living })),
  accept: sending(() => ({ move: "accept" })),
  undo: sending(() => ({ move: "undo" })),
  blow: sending(() => ({ move: "blow" })),
  spare: sending(() => ({ move: "spare" })),
  throw: ({ message }) => throwPending(message),

  settle: ruling((click) => ({ move: "settle", outcome: outcomeIn(click) })),
  reverse: sending(() => ({ move: "reverse" })),
  strikeOut: ({ message }) => save(() => message.delete()),
  takeBack: sending(({ control }) => ({ move: "takeBack", index: Number(control.dataset.index) })),
  difficulty: sending(difficultyIn),
  rule: ruling((click) => ({ move: click.message.system.hiddenHand ? "release" : "rule", outcome: outcomeIn(click) })),

  exchange(click) {
    const { ours, theirs, actor, foe, follows } = fighters(click);
    const extras =
      click.message.system.stake.kind === "exchange" ? { ...extrasOf(ours), theirs: extrasOf(theirs) } : {};
    return startTest(planExchange(actor, foe, { ...extras, follows }));
  },
  shoot(click) {
    const { ours, theirs, actor, foe, follows } = fighters(click);
    const had = (hindrance: "cover" | "far") => ours.sources.some(({ kind }) => kind === hindrance);
    // On a map, either may have moved.
    const far = pacesBetween(actor, foe) === null ? had("far") : undefined;
    return startTest(
      planShot(actor, foe, { ...extrasOf(ours), theirs: extrasOf(theirs), cover: had("cover"), far, follows }),
    );
  },
  resist: ({ message, control, quick }) => promptResistance(message, requireOwned(control.dataset.actor), quick),
  flee(click) {
    const { actor, foe, follows } = fighters(click);
    return startTest(planFlight(actor, foe, { follows }));
  },
  yield: (click) => sendDeed("yield", [fighters(click).actor]),
};
