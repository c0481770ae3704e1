import { expect, test } from "./driver/index.ts";
import { makeJournal, messageData, openAt, rollDialog } from "./support/desk.ts";
import {
  ability,
  api,
  button,
  d10,
  d20,
  joinAll,
  makeActor,
  posted,
  refusal,
  sees,
  skill,
  use,
} from "./support/game.ts";

const sideOf = async (seat, id) => (await messageData(seat, id)).system.sides[0];

test("a link, a command and a request reach a skill that the hero lacks", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const items = [skill("Swords", 3), ability("maximise"), { type: "living", name: "Sailor" }];
  const ada = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items });
  const journal = await makeJournal(gm, {
    Quay: `<p>[[/test noticing 1]]{Look <em>very</em> hard} then [[/test sailing 2 living=smith,sailor]]<b>{Steer}</b>.</p>`,
  });
  const page = await openAt(player, journal);
  await expect(page.locator("p", { hasText: "Steer" })).toHaveText(
    /^\s*Look very hard Noticing 1\s+then\s+Steer Sailing 2\s*\.$/,
  );
  await expect(button(page, "Look").locator("em")).toHaveText("very");

  await player.scriptFaces([...d10(2), ...d20(10)]);
  await button(page, "Look").click();
  const looked = await posted(player, () => button(rollDialog(player), /^Roll$/).click());
  await expect(player.card(looked)).toContainText("Untrained");
  await expect(button(player.card(looked), /maximise/)).toHaveCount(0);
  expect(await refusal(player, "play", looked, use(ada, "maximise"))).toBe("untrained");

  // The living gives a die, so a skill that needs training can be tried, and the player is still asked first.
  await button(page, "Steer").click();
  const steered = await posted(player, () => button(rollDialog(player), /^Roll$/).click());
  expect(await sideOf(player, steered)).toMatchObject({ skill: "sailing", pool: 1, untrained: false });
  expect(await refusal(player, "test", ada, { skill: "sailing" })).toBe("noSuchSkill");
  expect(await sideOf(player, await posted(player, () => player.say("/test climbing +2")))).toMatchObject({ pool: 2 });

  const answer = async (request) => {
    await sees(player, request);
    return sideOf(
      player,
      await posted(player, () => button(player.card(request), "Roll for Ada").click({ modifiers: ["Shift"] })),
    );
  };
  expect(await answer(await api(gm, "request", ada, { skill: "Stealth" }))).toMatchObject({ untrained: true });
  const ask = button(await openAt(gm, journal), "Ask the players for Sailing 2");
  await world.traffic.idle();
  expect((await answer(await posted(gm, () => ask.click()))).sources).toContainEqual({
    kind: "living",
    name: "Sailor",
    dice: 1,
  });

  // The world's own skills decide what is everyday.
  await gm.page.evaluate(
    (data) => Item.createDocuments(data).then(() => {}),
    [skill("Whistling", 1, { everyday: true }), skill("Swimming", 1, { everyday: false })],
  );
  expect(await sideOf(gm, await api(gm, "test", ada, { skill: "whistling" }))).toMatchObject({ pool: 1 });
  expect(await refusal(gm, "test", ada, { skill: "swimming" })).toBe("noSuchSkill");
});
