// The ledger's arithmetic, apart from the documents that it is written to.
import type { Account } from "../../rules/card.ts";
import { type Change, change, shifted } from "../../rules/change.ts";
import {
  entryFor,
  type EntrySource,
  type Figures,
  figuresAfter,
  type History,
  isFrom,
  type Maximums,
  NO_SOURCE,
  sourceFor,
  upToDate,
  withEntry,
  withWillReturned,
} from "../../rules/history.ts";

/** What an actor has paid of one account. */
export interface Receipt {
  readonly card: string;
  readonly account: string;
  readonly will: number;
  /** The card was open, so the will comes back if the card is deleted. */
  readonly refundable: boolean;
}

/** All that one payment writes to an actor, in a single update. */
export interface Balance {
  readonly figures: Figures;
  readonly receipts: readonly Receipt[];
  readonly history: History;
}

/** One card's accounts with one actor. */
export interface Debt {
  readonly source: EntrySource;
  readonly accounts: readonly Account[];
  readonly isOpen: boolean;
}

export const receiptIn = (receipts: readonly Receipt[], card: string | null, account: string): Receipt | undefined =>
  receipts.find((receipt) => receipt.card === card && receipt.account === account);

const isRefundable = (account: Account, isOpen: boolean): boolean => isOpen && account.will !== 0;

/** Whether the receipt is for the account as it now stands. */
export const isUpToDate = (receipt: Receipt | undefined, account: Account, isOpen: boolean): boolean =>
  receipt?.will === account.will && receipt.refundable === isRefundable(account, isOpen);

function applied({ figures, history }: Balance, account: Change, source: EntrySource, most: Maximums) {
  // A reversal's amounts come from a replay, so they are exact, and may restore a value that was above its maximum.
  const reserve = (name: keyof Maximums) =>
    shifted({ value: figures[name], max: account.reverses ? Infinity : most[name] }, account[name]);
  const entries = history.entries.filter((entry) => !isFrom(entry, account.reverses));
  return {
    figures: {
      endurance: reserve("endurance"),
      will: reserve("will"),
      wealth: Math.max(0, figures.wealth + account.wealth),
      advances: Math.max(0, figures.advances + account.advances),
      recovered: account.recovered ?? figures.recovered,
      treated: account.treated ?? figures.treated,
    },
    history: account.reverses ? { ...history, entries } : withEntry(history, entryFor(account, source, most)),
  };
}

/** Moves add to an account's will after it is first paid, and undoing takes from it. */
function withWillChanged(balance: Balance, will: number, source: EntrySource, most: Maximums): Balance {
  if (will === 0) return balance;
  const history = will > 0 && withWillReturned(balance.history, source.card, will);
  if (history) return { ...balance, history, figures: figuresAfter(history) };
  return { ...balance, ...applied(balance, change({ uuid: "", name: "" }, { will }), source, most) };
}

const caughtUp = (balance: Balance, most: Maximums): Balance => ({
  ...balance,
  history: upToDate(balance.history, balance.figures, most),
});

/** The balance once a debt is paid. Paying it again changes nothing. */
export function afterPaying(start: Balance, { source, accounts, isOpen }: Debt, most: Maximums): Balance {
  return accounts.reduce((before, account) => {
    const balance = caughtUp(before, most);
    const old = receiptIn(balance.receipts, source.card, account.id);
    const paid = old
      ? withWillChanged(balance, account.will - old.will, sourceFor(source, account.id), most)
      : applied(balance, account, sourceFor(source, account.id), most);
    const receipt = {
      card: source.card,
      account: account.id,
      will: account.will,
      refundable: isRefundable(account, isOpen),
    };
    return { ...paid, receipts: [...balance.receipts.filter((other) => other !== old), receipt] };
  }, start);
}

/** The balance once the will on these receipts, whose cards were deleted, has been returned. */
export function afterRefunding(start: Balance, refunded: readonly Receipt[], most: Maximums): Balance {
  const balance = refunded.reduce(
    (before, { card, will }) => withWillChanged(caughtUp(before, most), -will, { ...NO_SOURCE, card }, most),
    start,
  );
  return { ...balance, receipts: balance.receipts.filter((receipt) => !refunded.includes(receipt)) };
}
