// What each of the page's controls does. The name is its `data-action`, or on a card its `data-card`.
import { heroFrom, type NamedHero } from "../book/cast.ts";
import { readerView } from "../book/story/view.ts";
import { skillsUsed } from "../book/uses.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { skillKey } from "../rules/skill-key.ts";
import { answerBeside, focusLookingBack } from "../ui/shared/reader-dom.ts";
import { moveIn } from "../view/reader/moves.ts";
import { Builder } from "./builder.ts";
import type { CardMove } from "./card.ts";
import { type Player, TABS } from "./player.ts";
import { identityOf, readSave, writeSave } from "./save.ts";
import { confirmed, download, showTop } from "./screen.ts";
import { begin, playInStory, playOnCard, throwAwaited } from "./session.ts";

type Action = (player: Player, control: HTMLElement) => void | Promise<void>;

/** A save holds its book's text, so it can be no larger than a book. */
const LARGEST_SAVE = 30_000_000;

const ask = ({ root, locale: { t } }: Player, key: string, values = {}) =>
  confirmed(root, t(`${key}.text`, values), t(`${key}.go`));

/** Changes what is shown, and redraws. */
const showing =
  (change: (player: Player, data: DOMStringMap) => void, isNewPage = false): Action =>
  (player, { dataset }) => {
    change(player, dataset);
    player.draw();
    if (isNewPage) showTop(player.root);
  };

const move: Action = (player, control) => {
  const chosen = moveIn(control.dataset, answerBeside(control));
  if (chosen.move !== "begin") player.play((session) => playInStory(player.table, session, chosen));
};

async function beginAs(player: Player, hero: NamedHero | undefined): Promise<void> {
  if (player.store.isStale()) player.load();
  if (!hero || (player.session && !(await ask(player, "SW.Offline.replace")))) return;
  player.open({ session: begin(player.draft.book, hero, player.session?.progress.endings), place: null });
}

export const ACTIONS: Readonly<Record<string, Action>> = {
  move,
  throw: (player) => player.play((session) => throwAwaited(player.table, session)),
  async goBack(player, control) {
    const { session, draft } = player;
    const ended = session && readerView(draft.book, session.progress, session.hero).ending;
    // Another tab may move the game on while the question is open.
    if (ended || ((await ask(player, "SW.Reader.goingBack")) && player.session === session))
      await move(player, control);
  },
  lookBack(player) {
    player.lookingBack = !player.lookingBack;
    player.draw();
    focusLookingBack(player.root);
  },
  tab: showing((player, { tab }) => (player.tab = TABS.find((id) => id === tab) ?? "story"), true),
  dismiss: showing(() => {}),

  newHero: showing((player) => ([player.choosing, player.tab] = [true, "story"]), true),
  keepHero: showing((player) => (player.choosing = false), true),
  ready: (player, { dataset }) => beginAs(player, player.cast.heroes[Number(dataset.index)]),
  build: showing((player) => {
    const { book } = player.draft;
    player.builder = new Builder(RULESETS[book.rules], player.cast, skillsUsed(book), player.locale);
  }, true),
  unbuild: showing((player) => (player.builder = null), true),
  step: showing(({ builder }, { skill = "", by }) => builder?.step(skill, by === "up" ? 1 : -1)),
  pick: showing(({ builder }, { list, pick = "" }) => builder?.toggle(list === "livings" ? list : "abilities", pick)),
  randomise: showing(({ builder }) => builder?.randomise(() => Math.random())),
  async finish(player) {
    const { builder, draft, cast, locale } = player;
    if (!builder?.isReady) return;
    await beginAs(player, {
      name: builder.name.trim() || locale.t("SW.Offline.nameless"),
      hero: heroFrom(draft.book.rules, cast, builder.build),
    });
  },

  export({ draft, session }) {
    if (session) download(`${skillKey(draft.book.title) || "book"}.save.json`, writeSave(draft, session, true));
  },
};

const onCard =
  (moveOf: (data: DOMStringMap) => CardMove): Action =>
  (player, { dataset }) =>
    player.play((session) => playOnCard(player.table, session, moveOf(dataset)));

export const CARD_ACTIONS: Readonly<Record<string, Action>> = {
  ability: onCard(({ ability = "", die }) => ({ move: "ability", ability, die: die ? Number(die) : undefined })),
  secondChance: onCard(() => ({ move: "secondChance" })),
  accept: onCard(() => ({ move: "accept" })),
  undo: onCard(() => ({ move: "undo" })),
  pick: showing((player, { ability = null }) => (player.picking = player.picking === ability ? null : ability)),
};

/** A file that cannot be used changes nothing. */
export async function importSave(player: Player, file: File): Promise<void> {
  const loaded = file.size > LARGEST_SAVE ? "notASave" : readSave(player.draft, await file.text().catch(() => ""));
  if (typeof loaded === "string") {
    player.notice = player.locale.t(`SW.Offline.file.${loaded}`);
    return player.draw();
  }
  const isOurs = loaded.book === identityOf(player.draft.book);
  if (!isOurs && !(await ask(player, "SW.Offline.otherBook", { book: loaded.book }))) return;
  if (isOurs && player.session && !(await ask(player, "SW.Offline.replace"))) return;
  player.open(loaded);
}
