// Fights with reversals, deletions and rests must end as the same fights do without the cards that were corrected.
import fc from "fast-check";
import { expect, test } from "./driver/index.ts";
import { fighter, startFight } from "./support/fights.ts";
import { ability } from "./support/game.ts";

const RUNS = Number(process.env.SW_RUNS ?? 10);

const face = fc.integer({ min: 1, max: 6 });
const exchange = fc.record({
  kind: fc.constant("exchange"),
  pair: fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 }),
  faces: fc.tuple(face, face),
  spends: fc.boolean(),
  ending: fc.constantFrom("settle", "blow", "blow", "delete"),
});
const step = fc.oneof(
  { weight: 6, arbitrary: exchange },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("round") }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("rest"), who: fc.nat(2) }) },
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constantFrom("reverse", "reverse", "reverse", "delete"), which: fc.nat(20) }),
  },
);

/** Runs in the page. Plays the steps, then plays again only those whose cards still stand. */
async function playTwice([uuids, steps]) {
  const { api } = game.system;
  const actors = uuids.map((uuid) => fromUuidSync(uuid));
  const combatantOf = (actor) => game.combat.combatants.find((one) => one.actor === actor);
  const state = () =>
    actors.map((actor) => [
      actor.system.endurance.value,
      actor.system.will.value,
      combatantOf(actor).defeated,
      ...[...actor.statuses].map(String).sort(),
    ]);
  const refusalOf = (promise) =>
    promise.then(
      () => null,
      (error) => error.code ?? Promise.reject(error),
    );

  async function reset() {
    await game.messages.flush();
    for (const actor of actors) {
      await actor.deleteEmbeddedDocuments("ActiveEffect", [...actor.effects.keys()]);
      await actor.update({ system: { history: { entries: [], shortened: false } } });
    }
    await api.rest(actors);
    await game.combat.nextRound();
  }

  // Every die of a side shows one face, so that a die for ganging up changes no total.
  async function fight({ pair, faces, spends, ending }) {
    const dice = [];
    CONFIG.Dice.randomUniform = () => 1 - ((dice.shift() ?? 6) - 0.5) / 6;
    const hook = Hooks.on("shattered-worlds.preTest", ({ sides }) => {
      dice.push(...sides.flatMap(({ pool }, side) => Array(pool).fill(faces[side])));
    });
    const card = await api
      .fight(actors[pair[0]], actors[pair[1]])
      .finally(() => Hooks.off("shattered-worlds.preTest", hook));
    const maximise = { move: "ability", ability: actors[pair[0]].items.getName("maximise").id };
    const spent = spends && !(await refusalOf(api.play(card, maximise, 0)));
    if (ending === "delete" && !card.system.settled) {
      await card.delete();
      // Any command waits for the refund.
      await api.award(actors);
      return null;
    }
    if (!card.system.settled) await api.play(card, { move: "settle" });
    const struck = ending === "blow" && !(await refusalOf(api.play(card, { move: "blow" })));
    return { card, step: { kind: "exchange", pair, faces, spends: spent, ending: struck ? "blow" : "settle" } };
  }

  async function play(step) {
    if (step.kind === "exchange") return fight(step);
    if (step.kind === "rest") return { step, card: await api.rest(actors[step.who]) };
    await game.combat.nextRound();
    return { step };
  }

  await reset();
  let standing = [];
  const seen = [];
  for (const step of steps) {
    if (step.kind !== "reverse" && step.kind !== "delete") {
      await refusalOf(play(step).then((done) => (done ? standing.push(done) : seen.push("cancelled"))));
      continue;
    }
    const present = standing.filter(({ card }) => card && game.messages.has(card.id));
    const chosen = present[step.which % present.length];
    if (step.kind === "delete") await chosen?.card.delete();
    else if (chosen) {
      const refused = await refusalOf(api.play(chosen.card, { move: "reverse" }));
      seen.push(refused ?? (chosen === present.at(-1) ? "reversed the last" : "reversed an earlier"));
      if (!refused) standing = standing.filter((one) => one !== chosen);
    }
  }
  const corrected = state();
  await reset();
  for (const { step } of standing) await play(step);
  return { corrected, replayed: state(), seen };
}

test("corrections leave the figures of a replay without the corrected cards", async ({ world }) => {
  test.setTimeout(60_000 + RUNS * 6000);
  const gm = await world.join("gm");
  const actors = [];
  for (const [name, endurance] of Object.entries({ Ada: 4, Bo: 4, Cy: 7 })) {
    actors.push(await fighter(gm, name, { endurance, will: 2 }, [ability("maximise", "maximise", { cost: 1 })]));
  }
  const uuids = (await startFight(gm, ...actors)).map(({ uuid }) => uuid);
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 18 }), async (steps) => {
    const result = await gm.page.evaluate(playTwice, [uuids, steps]);
    expect(result.corrected).toEqual(result.replayed);
    for (const one of result.seen) seen.add(one);
  });
  await fc.assert(property, { seed: Number(process.env.SW_SEED ?? 3), numRuns: RUNS, endOnFailure: true });
  expect([...seen].map(String).sort()).toEqual(["cancelled", "dependedOn", "reversed an earlier", "reversed the last"]);
});
