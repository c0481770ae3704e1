import { expect, test } from "vitest";
import { afterPaying, afterRefunding, isUpToDate } from "../../src/play/sync/accounts.ts";
import { change, harm, rested } from "../../src/rules/change.ts";
import { MOST_ENTRIES } from "../../src/rules/history.ts";
import { reverseFor } from "../../src/rules/reversal.ts";

const MOST = { endurance: 12, will: 6 };
const ADA = { uuid: "Actor.ada", name: "Ada" };

function fresh(parts = {}) {
  const figures = { endurance: 12, will: 6, wealth: 2, advances: 0, recovered: false, treated: false, ...parts };
  return { figures, receipts: [], history: { start: figures, entries: [], shortened: false } };
}

const vitalsOf = ({ figures }) => ({
  ...ADA,
  endurance: { value: figures.endurance, max: MOST.endurance },
  will: { value: figures.will, max: MOST.will },
  conditions: [],
  defeated: null,
});

const pay = (balance, card, account, isOpen = false) =>
  afterPaying(
    balance,
    { source: { card, title: "", subject: "" }, accounts: [{ id: "one", ...account }], isOpen },
    MOST,
  );
const spend = (balance, card, will) => pay(balance, card, change(ADA, { will: 0 - will }), true);
const typed = (balance, parts) => ({ ...balance, figures: { ...balance.figures, ...parts } });
const reverse = (balance, card, ...changes) => reverseFor({ ...balance, vitals: vitalsOf(balance) }, card, changes);

test("an account is paid once however often it is presented", () => {
  const account = change(ADA, { endurance: -3, wealth: -1 });
  const once = pay(fresh(), "a", account);
  expect(once.figures).toMatchObject({ endurance: 9, wealth: 1 });
  expect(pay(once, "a", account)).toEqual(once);
});

test("will follows its account up and down, even from above the maximum", () => {
  const wills = [1, 4, 1, 0].reduce(
    (steps, spent) => [...steps, spend(steps.at(-1), "a", spent)],
    [fresh({ will: 7 })],
  );
  expect(wills.map(({ figures }) => figures.will)).toEqual([7, 6, 3, 6, 7]);
});

test("will that was refilled by hand is not returned again, and later spending still costs", () => {
  const refilled = typed(spend(fresh(), "a", 3), { will: 6 });
  expect(spend(refilled, "a", 0).figures.will).toBe(6);
  expect(spend(refilled, "a", 4).figures.will).toBe(5);
});

test("only an open card's receipt is refundable, and a refund drops it", () => {
  const open = spend(fresh(), "a", 2);
  const account = { id: "one", ...change(ADA, { will: -2 }) };
  expect([true, false].map((isOpen) => isUpToDate(open.receipts[0], account, isOpen))).toEqual([true, false]);
  expect(pay(open, "a", account)).toMatchObject({ figures: { will: 4 }, receipts: [{ refundable: false }] });
  expect(afterRefunding(open, open.receipts, MOST)).toMatchObject({ figures: { will: 6 }, receipts: [] });
});

test("a reversal keeps a change made by hand since", () => {
  const loss = harm(vitalsOf(fresh()), 3);
  expect(reverse(typed(pay(fresh(), "a", loss), { endurance: 7 }), "a", loss).change.endurance).toBe(3);
  expect(reverse(typed(pay(fresh(), "a", loss), { endurance: 12 }), "a", loss).change.endurance).toBe(0);
});

test("a rest cannot be reversed once the will or the recovery that it gave has been used", () => {
  const tired = fresh({ will: 1, endurance: 5, recovered: true });
  const rest = rested(vitalsOf(tired));
  const after = pay(tired, "rest", rest);
  expect(reverse(after, "rest", rest).change).toMatchObject({ will: -5, endurance: -7, recovered: true });
  expect(reverse(spend(after, "b", 1), "rest", rest).change).toMatchObject({ will: -5 });
  expect(reverse(spend(after, "b", 2), "rest", rest).dependent.card).toBe("b");
  const recovered = pay(typed(after, { endurance: 11 }), "c", change(ADA, { endurance: 1, recovered: true }));
  expect(reverse(recovered, "rest", rest).dependent.card).toBe("c");
});

test("a card from before histories were kept is reversed as if it came first", () => {
  const [hurt, loss] = [fresh({ endurance: 9 }), change(ADA, { endurance: -3 })];
  expect(reverse(hurt, "old", loss).change.endurance).toBe(3);
  expect(reverse(pay(hurt, "rest", rested(vitalsOf(hurt))), "old", loss).change.endurance).toBe(0);
});

test("a history stays short, and a card that has left it is refused", () => {
  const award = change(ADA, { advances: 1 });
  let balance = fresh();
  for (let card = 0; card < MOST_ENTRIES + 5; card++) balance = pay(balance, `card${card}`, award);
  expect(balance.history.entries).toHaveLength(MOST_ENTRIES);
  expect(reverse(balance, "card0", award)).toEqual({ tooOld: true });
  expect(reverse(balance, "card9", award).change.advances).toBe(-1);
});
