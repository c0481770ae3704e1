import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { deleteCard } from "./support/fights.ts";
import {
  ability,
  api,
  button,
  d6,
  expectReading,
  joinAll,
  makeActor,
  markupOf,
  posted,
  refusal,
  sees,
  setSetting,
  skill,
  tools,
} from "./support/game.ts";

async function threeHeroes(gm) {
  const items = [skill("Survival", 2), ability("raise", "Stubborn")];
  const make = (name, owner) => makeActor(gm, { name, owner, items });
  return [await make("Ada", "player1"), await make("Bo", "player2"), await make("Cy", "player2")];
}

const groupVerdict = (card) => card.locator(".sw-group-verdict strong");
const shownCards = (seat) => seat.page.locator("#chat .chat-log > [data-message-id]:visible");

test("one card holds a group's dice and buttons, and its verdict follows them", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const [ada, bo, cy] = await threeHeroes(gm);
  expect(await refusal(gm, "request", null, { skill: "survival", difficulty: 7, group: "most" })).toBe("badGroup");
  expect(await refusal(gm, "request", null, { skill: "survival", group: "any" })).toBe("groupNeedsDifficulty");
  const id = await posted(gm, () => gm.say("/test survival 7 group=half"));
  const card = player.card(id);
  await expect(card).toContainText("2 of the 3 must succeed");
  // Each has 15 chances in 36.
  await expect(gm.card(id).locator(".sw-request-terms .sw-chance")).toHaveText("38%");
  await expect(card).not.toContainText("%");

  await player.scriptFaces(d6(3, 4));
  await button(card, "Roll for Ada").click();
  await gm.scriptFaces(d6(6, 6, 1, 1));
  await expect(button(gm.card(id), "Roll for Ada")).toHaveCount(0);
  await button(gm.card(id), "Roll for Bo").click();
  await expect(gm.card(id).locator(".sw-request-terms .sw-chance")).toHaveText("42%");
  await expectReading(player, id).toMatchObject({ outcome: null });

  await button(await tools(gm.card(id)), "Go on without the rest").click();
  await expect(groupVerdict(card)).toHaveText("The group succeeds");
  expect(await refusal(gm, "answer", id, cy)).toBe("requestClosed");
  await button(gm.card(id), "Let the rest roll").click();
  await button(gm.card(id), "Roll for the rest").click();
  await expect(groupVerdict(card)).toHaveText("The group fails");

  await expectAccessible(card.locator("sw-card").first());
  await button(card, /^Stubborn/).click();
  await expect(groupVerdict(card)).toHaveText("The group succeeds");
  await expectReading(gm, id).toMatchObject({ outcome: "success" });
  for (const hero of [ada, bo]) expect(await refusal(gm, "answer", id, hero)).toBe("alreadyAnswered");
  await player.reload();
  await expect(card.locator("[data-line] .sw-total strong")).toHaveText(["8", "12", "2"]);
  await expect(shownCards(player)).toHaveCount(1);

  await deleteCard(gm, id);
  await expect(shownCards(player)).toHaveCount(3);
});

test("a group's verdict tells players nothing that a blind roll or the Hidden Hand keeps from them", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const heroes = (await threeHeroes(gm)).slice(0, 2);
  async function rolledByTheGM(mode) {
    const id = await api(gm, "request", heroes, { skill: "survival", difficulty: 7, group: "any", mode });
    await gm.scriptFaces(d6(1, 1, 6, 5));
    for (const hero of heroes) await sees(player, await api(gm, "answer", id, hero));
    await expect(groupVerdict(gm.card(id))).toHaveText("The group succeeds");
    await expectReading(player, id).toMatchObject({ outcome: null });
    await expect(player.card(id).locator("sw-card").first()).not.toContainText(/Waiting|Roll\b/);
    expect(await markupOf(player.card(id))).not.toMatch(/sw-die|sw-verdict|succeeds/);
    return id;
  }
  await rolledByTheGM("blind");
  await setSetting(gm, "hiddenHand", true);
  const id = await rolledByTheGM("public");
  await button(gm.card(id), "Release all").click();
  await expect(groupVerdict(player.card(id))).toHaveText("The group succeeds");
  expect(await markupOf(player.card(id))).not.toMatch(/sw-die|%/);
});
