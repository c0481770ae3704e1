// The writer's handling of spending and restoring that takes no dice.
import type { DeedKind } from "../../data/message/deed.ts";
import type { Character } from "../../documents/actor.ts";
import { setting } from "../../platform/settings.ts";
import { termsIn } from "../../rules/abilities.ts";
import { isFight } from "../../rules/card.ts";
import { type Change, change, leavingFight, rested } from "../../rules/change.ts";
import { Refusal } from "../../rules/refusal.ts";
import {
  ADVANCE_COST,
  raiseCost,
  RECOVERED_ENDURANCE,
  recovery,
  requireAdvances,
  requireAward,
  requireWealth,
} from "../../rules/upkeep.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { openRoundOf } from "../world/board/round-cards.ts";
import { openTestsOf } from "../world/cards.ts";
import { nameOf, requireGM, requireOwned, vitalsOf } from "../world/characters.ts";
import { copyOf, itemAt } from "../world/item-copies.ts";
import { conditionsOutlastingRest, liftedByRest } from "../world/laid-effects.ts";
import { findOwned, requireItem } from "../world/owned-items.ts";
import { closeTestsOf } from "./commit.ts";
import { postDeed } from "./post-deed.ts";
import { requireSettleable } from "./settle-earlier.ts";

type Done = { readonly change: Change; readonly subject?: string };
type Deed = (actor: Character, command: CommandOf<"deed">, sender: User.Implementation) => Done | Promise<Done>;

function adding(item: Item.Implementation, owner: Character): Partial<Change> {
  const addedItem = foundry.utils.randomID();
  return { addedItem, newItem: JSON.stringify({ ...copyOf(item, owner), _id: addedItem }) };
}

/** Refuses while the actor has an open card with a stake, whose result recovering or yielding could avoid. */
function requireNothingAtStake(actor: Character): void {
  if (openRoundOf(actor.uuid) || openTestsOf(actor.uuid).some((test) => test.system.stake.kind !== "none")) {
    throw new Refusal("testOpen", { name: nameOf(actor) });
  }
}

const DEEDS: Readonly<Record<DeedKind, Deed>> = {
  rest(actor) {
    if (actor.has("dead")) return { change: change(vitalsOf(actor), { dependsOn: ["dead"] }) };
    const [rest, lasting] = [rested(vitalsOf(actor)), conditionsOutlastingRest(actor)];
    const sheds = rest.sheds.filter((condition) => !lasting.includes(condition));
    return { change: { ...rest, sheds, lifts: liftedByRest(actor) } };
  },

  recover(actor, command) {
    const { name, system } = requireItem(actor, "ability", command.item);
    if (system.effect !== "recover") throw new Refusal("noSuchAbility", { name });
    requireNothingAtStake(actor);
    const { endurance, will, recovered } = actor.system;
    const { cost } = termsIn(actor.system.ruleset, system);
    const regained = recovery({ endurance, will: will.value, recovered }, { name, cost });
    return {
      subject: name,
      change: change(vitalsOf(actor), {
        endurance: regained,
        intended: RECOVERED_ENDURANCE,
        will: 0 - cost,
        recovered: true,
      }),
    };
  },

  async buy(actor, command) {
    const item = await itemAt(command.item);
    if (!item.is("gear")) throw new Refusal("noSuchItem");
    requireWealth(actor.system.wealth, { name: item.name, cost: item.system.cost });
    return {
      subject: item.name,
      change: change(vitalsOf(actor), { wealth: 0 - item.system.cost, ...adding(item, actor) }),
    };
  },

  award(actor, command, sender) {
    requireGM(sender);
    return { change: change(vitalsOf(actor), requireAward(command.amount, command.wealth ?? 0)) };
  },

  raise(actor, command) {
    const skill = requireItem(actor, "skill", command.item);
    const { level } = skill.system._source;
    // The command names the level that it saw, so that two clicks do not buy two levels.
    if (level !== command.amount) throw new Refusal("stale");
    const cost = raiseCost(level, actor.levelRange);
    requireAdvances(actor.system.advances, cost);
    return {
      subject: skill.name,
      change: change(vitalsOf(actor), { advances: -cost, item: skill.id ?? "", level: level + 1 }),
    };
  },

  async learn(actor, command) {
    const item = await itemAt(command.item);
    const kind = (["ability", "living"] as const).find((one) => item.is(one));
    if (!kind) throw new Refusal("noSuchItem");
    if (findOwned(actor, kind, item.key)) throw new Refusal("alreadyHas", { name: item.name });
    requireAdvances(actor.system.advances, ADVANCE_COST[kind]);
    return {
      subject: item.name,
      change: change(vitalsOf(actor), { advances: -ADVANCE_COST[kind], ...adding(item, actor) }),
    };
  },

  yield(actor) {
    requireNothingAtStake(actor);
    return { change: leavingFight(vitalsOf(actor)) };
  },
};

/** Settles the resters' open tests and rounds as they lie. A player's rest cannot cut a fight short. */
async function settleBeforeRest(actors: readonly Character[], sender: User.Implementation): Promise<void> {
  if (!setting("playersRest")) requireGM(sender);
  for (const actor of sender.isGM ? [] : actors) {
    const fights = openTestsOf(actor.uuid).filter(({ system }) => isFight(system));
    requireSettleable(fights, actor);
    if (openRoundOf(actor.uuid)) throw new Refusal("testOpen", { name: nameOf(actor) });
  }
  for (const { uuid } of actors) {
    const round = openRoundOf(uuid);
    if (round) await (await import("./rounds.ts")).closeRound(round);
  }
  for (const { uuid } of actors) await closeTestsOf(uuid, sender.isGM);
}

export async function doDeed(received: Received<CommandOf<"deed">>): Promise<void> {
  const { id, command, sender } = received;
  if (game.messages.has(id)) return;
  const { kind } = command;
  const actors = [...new Set(command.actors)].map((uuid) => requireOwned(uuid, sender));
  const [first] = actors;
  if (!first) throw new Refusal("noSuchActor");
  if (kind === "rest") await settleBeforeRest(actors, sender);
  const done = await Promise.all(actors.map(async (actor) => DEEDS[kind](actor, command, sender)));
  const card = { kind, subject: done[0]?.subject ?? "", changes: done.map((one) => one.change) };
  await postDeed(received, card, actors.length === 1 ? first : null);
}
