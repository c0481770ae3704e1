// What the page is showing, and how a session is kept, changed and drawn.
import { render } from "offline:template";
import { rollerFrom } from "../book/story/test.ts";
import { needsHero } from "../book/uses.ts";
import { DEFAULT_OPTIONS } from "../rules/options.ts";
import { type EditionCast, withBookKeys } from "../view/edition/cast.ts";
import { type Edition, localeIn } from "../view/edition/edition.ts";
import type { Locale } from "../view/locale.ts";
import { coverOf } from "../view/reader/text.ts";
import type { Builder } from "./builder.ts";
import type { Table } from "./card.ts";
import { readyHeroCalled, readyHeroView, sheetView } from "./hero-view.ts";
import { Landing } from "./landing.ts";
import { rulesView } from "./rules-view.ts";
import type { Draft, Loaded } from "./save.ts";
import { announce, draw, showCard, showTop } from "./screen.ts";
import { hasOpenCard, type Session } from "./session.ts";
import { Store, type StoreNews } from "./store.ts";
import { newsOf, standingHero, storyView } from "./story-view.ts";

export const TABS = ["story", "hero", "rules", "save"] as const;
export type Tab = (typeof TABS)[number];

export class Player {
  readonly root: HTMLElement;
  readonly draft: Draft;
  readonly locale: Locale;
  readonly table: Table;
  readonly cast: EditionCast;
  readonly store: Store;
  readonly landing = new Landing((landed) => (landed ? this.#showResult() : this.draw()));
  readonly #needsHero: boolean;
  readonly #credits: string;

  session: Session | null = null;
  #before: Session | null = null;
  tab: Tab = "story";
  /** A new hero is being chosen, while the present one's game is still saved. */
  choosing = false;
  builder: Builder | null = null;
  picking: string | null = null;
  lookingBack = false;
  /** It stays until the next click. */
  notice = "";
  /** Why the game is not being saved. */
  #unsaved: StoreNews | null = null;

  constructor(root: HTMLElement, draft: Draft, edition: Edition, credits: string) {
    const { book } = draft;
    this.root = root;
    this.draft = draft;
    this.cast = edition.cast;
    this.locale = localeIn(edition);
    const { skillName } = this.locale;
    this.table = { book, options: DEFAULT_OPTIONS, roll: rollerFrom(() => Math.random()), skillName };
    this.store = new Store(draft, () => localStorage);
    this.#needsHero = needsHero(book);
    this.#credits = credits;
  }

  /** Shows a session that was not reached by a move here. */
  adopt(loaded: Pick<Loaded, "session" | "place"> | null): void {
    this.landing.stop();
    // It may be from a draft that did not yet ask for the hero's things by their translated names.
    const session = loaded && { ...loaded.session, hero: withBookKeys(loaded.session.hero, this.cast.bookKeys) };
    [this.session, this.#before, this.picking, this.lookingBack] = [session, null, null, false];
    this.notice = loaded?.place ? this.locale.t(`SW.Offline.newDraft.${loaded.place}`) : "";
  }

  /** Takes up whatever is in storage. If that has been emptied, the game on the screen goes on. */
  load(): void {
    const { loaded, news } = this.store.load();
    if (loaded || !this.session) this.adopt(loaded);
    this.#unsaved = news === "blocked" || news === "newer" ? news : null;
    if (news && !this.#unsaved) this.notice = this.locale.t(`SW.Offline.storage.${news}`);
    this.draw();
  }

  /** Saves a new game, or one from a file, and turns to it. */
  open(loaded: Pick<Loaded, "session" | "place">): void {
    this.#unsaved = this.store.save(loaded.session);
    this.adopt(loaded);
    [this.choosing, this.builder, this.tab] = [false, null, "story"];
    this.draw();
    showTop(this.root);
  }

  /** Makes a move. It is saved before anything of it is shown. */
  play(move: (session: Session) => Session): void {
    if (this.store.isStale()) {
      this.load();
      this.notice ||= this.locale.t("SW.Offline.otherTab");
      return this.draw();
    }
    const before = this.session;
    if (!before) return;
    const session = move(before);
    this.#unsaved = this.store.save(session);
    [this.session, this.#before, this.picking, this.lookingBack] = [session, before, null, false];
    const { card } = session;
    if (card && card !== before.card) this.landing.start(card, hasOpenCard(before) ? before.card : null);
    if (!this.landing.reveal) return this.#showResult();
    this.draw();
    showCard(this.root, false);
  }

  #showResult(): void {
    this.draw();
    const [session, before] = [this.session, this.#before];
    if (!session || !before) return;
    announce(newsOf(this.locale, this.#story(session)));
    // Each arrival, and each return to a bookmark, has a trail of its own.
    const hasTurned = session.progress.trail !== before.progress.trail;
    if (hasTurned && !hasOpenCard(session)) showTop(this.root);
    else if (session.card && session.card !== before.card) showCard(this.root, session.card.settled);
  }

  #story(session: Session) {
    const { picking, lookingBack } = this;
    return storyView(this.locale, this.table, session, {
      before: this.#before,
      reveal: this.landing.reveal,
      picking,
      lookingBack,
    });
  }

  #tabView(session: Session | null): object {
    const { locale, cast, tab, builder } = this;
    if (tab === "rules") return { rules: { topics: rulesView(locale, this.table) } };
    if (tab === "save")
      return { saves: { canExport: this.session !== null, canChange: session !== null, credits: this.#credits } };
    if (session)
      return tab === "hero"
        ? { sheet: sheetView(locale, cast, { ...session, hero: standingHero(session) }) }
        : this.#story(session);
    if (builder) return { builder: builder.view(locale) };
    const heroes = this.#needsHero && cast.heroes.map((hero) => readyHeroView(locale, hero));
    return { cover: { ...coverOf(locale, this.draft.book), heroes, canReturn: this.session !== null } };
  }

  draw(): void {
    const { t } = this.locale;
    const { title, author, lang } = this.draft.book;
    const session = this.choosing ? null : this.session;
    const hero = this.#needsHero ? session : null;
    const offered = TABS.filter((tab) => (tab === "hero" ? hero : tab !== "rules" || this.#needsHero));
    if (!offered.includes(this.tab)) this.tab = "story";
    const context = {
      title,
      lang,
      subtitle: [hero?.name, author && t("SW.Reader.by", { author })].filter(Boolean).join(" · "),
      img: hero && readyHeroCalled(this.cast, hero.name)?.img,
      heroless: !this.#needsHero,
      tabs: offered.map((id) => ({ id, label: t(`SW.Offline.tab.${id}`), current: id === this.tab })),
      unsaved: this.#unsaved && t(`SW.Offline.storage.${this.#unsaved}`),
      notice: this.notice,
      ...this.#tabView(session),
    };
    draw(this.root, render(context, t));
  }
}
