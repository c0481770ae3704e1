import { expect } from "../driver/index.ts";
import { bow, foe, muster, warrior } from "./board.ts";
import {
  ability,
  api,
  button,
  d10,
  d20,
  d6,
  gear,
  joinAll,
  makeActor,
  makeTokens,
  roll,
  sees,
  setSetting,
  skill,
  update,
  use,
} from "./game.ts";

/** Fills an empty world with every type of actor, item and card, as play leaves them. */
export async function playEveryType(world) {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ritual = { type: "spell", name: "Calling", system: { kind: "ritual", cost: 1, difficulty: 5, stages: 3 } };
  const skills = ["Combat", "Lore", "Social"].map((name) => skill(name, 2));
  const abilities = [ability("raise", "Stubborn"), ability("flip", "Contrary")];
  const items = [...skills, ...abilities, ritual, { type: "living", name: "Sailor" }, gear("Hook", { kind: "weapon" })];
  items.push({ type: "trait", name: "Webbed toes", system: { description: "<p>Swims like an otter.</p>" } });
  const effects = [{ name: "Vigour", changes: [{ key: "system.endurance.max", mode: 2, value: "1" }] }];
  const ada = await makeActor(gm, { owner: "player1", will: 12, items, effects });
  const blaze = { type: "spell", name: "Blaze", system: { skill: "fire", power: 3 } };
  const bo = await makeActor(gm, { name: "Bo", ruleset: "kaboom", items: [skill("Fire", 2), blaze] });
  await makeActor(gm, {
    name: "Tide",
    type: "god",
    system: { rank: "greater" },
    items: [skill("Lore", 5, { divine: true })],
  });
  const bandit = await makeActor(gm, { name: "Bandit", type: "creature", endurance: 6, items: [skill("Combat", 2)] });
  const [token] = await makeTokens(gm, bandit, ["Scarred bandit"]);
  await update(gm, token, { "system.endurance.value": 5 });
  await setSetting(gm, "playersRest", true);
  await sees(player, ada, token);

  await api(gm, "award", ada, 2);
  await api(gm, "show", `${ada.uuid}.Item.${ada.items.Hook}`);
  await api(gm, "request", ada, { skill: "lore", difficulty: 7 });
  await api(player, "play", await roll(player, ada, { skill: "lore", difficulty: 8 }, d6(3, 5)), use(ada, "Stubborn"));
  await gm.scriptFaces([...d10(1, 2), ...d20(3)]);
  await api(gm, "cast", bo, "Blaze");
  await player.scriptFaces(d6(6, 6, 1, 4, 3, 5, 1, 4));
  await api(player, "cast", ada, "Calling");
  await api(player, "play", await api(player, "fight", ada, token), use(ada, "Stubborn"));

  await muster(gm, [await warrior(gm, "Cy", 2), await foe(gm, "Rat", 2, { endurance: 3 })]);
  await gm.scriptFaces(d6(6, 6, 1, 1));
  await api(gm, "round");
  await gm.page.evaluate(() => game.combat.delete().then(() => null));

  const ward = { skill: "fire", power: 1, targets: 1, duration: "rest" };
  const bonus = { name: "Ward", transfer: false, changes: [{ key: "system.poolBonus", mode: 2, value: "1" }] };
  const fay = await makeActor(gm, {
    name: "Fay",
    ruleset: "kaboom",
    items: [skill("Fire", 2), { type: "spell", name: "Ward", system: ward, effects: [bonus] }],
  });
  await gm.scriptFaces([...d10(9, 9), ...d20(9)]);
  await api(gm, "cast", fay, "Ward", { targets: [bo.uuid] });

  // A group test and a round are left open, for a later release to finish.
  const [di, ed] = [
    await warrior(gm, "Di", 2, { items: [ability("flip", "Contrary")] }),
    await warrior(gm, "Ed", 2, { items: [bow()] }),
  ];
  const group = await api(gm, "request", [di, ed], { skill: "athletics", difficulty: 7, group: "all", harm: 2 });
  await gm.scriptFaces(d6(4, 4));
  await api(gm, "answer", group, ed);
  const { Newt: newt } = await muster(gm, [di, ed, await foe(gm, "Newt", 2)]);
  await api(gm, "order", ed, "other");
  await api(gm, "order", newt, "attack", { target: di.uuid });
  await gm.scriptFaces(d6(1, 4, 3, 4));
  await api(gm, "round");

  await player.page.evaluate(() => game.system.api.open.reader());
  const reader = player.page.locator("#sw-reader");
  for (const name of [/^Mother Ballast/, "Begin", /^Follow the crowd/, "Add bookmark", /^Talk him off it/]) {
    await expect(reader.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false");
    await button(reader, name).click();
  }
  await button(reader, /^Contrary/).waitFor();
  await world.traffic.idle();
}
