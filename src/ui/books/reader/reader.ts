import type { DeepPartial } from "fvtt-types/utils";
import { type Book, readerView } from "../../../book/play.ts";
import { NO_BLOW } from "../../../book/story/saved.ts";
import type { Character } from "../../../documents/actor.ts";
import { locale, t } from "../../../platform/i18n.ts";
import { ruleOptions, seesOdds, seesWordsOnly } from "../../../platform/settings.ts";
import { iconPath, templatePath } from "../../../platform/system.ts";
import { playInBook, throwAwaited } from "../../../play/actions/book-moves.ts";
import { bookHero, progressIn } from "../../../play/world/book-hero.ts";
import { bookIn, type Journal, preloadJournal, requireJournal, stillExists } from "../../../play/world/book-journal.ts";
import { characterAt, nameOf, requireOwned } from "../../../play/world/characters.ts";
import { cardForStep, readingOf } from "../../../play/world/readings.ts";
import { moveIn } from "../../../view/reader/moves.ts";
import { pageOf } from "../../../view/reader/page.ts";
import type { Scene } from "../../../view/reader/scene.ts";
import { sidebarOf } from "../../../view/reader/sidebar.ts";
import { coverOf, wayOf } from "../../../view/reader/text.ts";
import { CardElement } from "../../cards/element.ts";
import { revealOf } from "../../cards/reveal.ts";
import { choose } from "../../dialogs/choice.ts";
import { once } from "../../shared/busy.ts";
import { answerBeside, answerOnEnter, focusLookingBack } from "../../shared/reader-dom.ts";
import { ShatteredWindow } from "../../shared/window.ts";
import { shelfOf, usualReader, whyUnsuited } from "./shelf.ts";

type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** A gamebook, read by one hero. */
class BookReader extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-reader",
    classes: ["sw-reader"],
    window: { title: "SW.Reader.title", resizable: true },
    position: { width: 900, height: 760 },
    actions: {
      openBook: BookReader.#onOpenBook,
      move: BookReader.#onMove,
      goBack: BookReader.#onGoBack,
      throw: BookReader.#onThrow,
      lookBack: BookReader.#onLookBack,
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("reader/reader"),
      templates: ["shelf", "page", "text", "way", "sidebar"].map((name) => templatePath(`reader/${name}`)),
    },
  };

  #journal: Journal | null = null;
  #heroUuid = "";
  /** The latest two steps that were shown. */
  #scenes: Scene[] = [];
  #focusedStep: string | undefined;
  #working = false;
  #lookingBack = false;

  async show(journal: Journal | null, hero: Character | null): Promise<void> {
    [this.#journal, this.#heroUuid, this.#scenes] = [journal, hero?.uuid ?? "", []];
    this.#lookingBack = false;
    await this.render({ force: true });
  }

  get #hero(): Character | null {
    const hero = characterAt(this.#heroUuid);
    return hero?.isOwner ? hero : null;
  }

  protected override onInput({ name, value }: HTMLInputElement | HTMLSelectElement): void {
    if (name === "hero") this.#heroUuid = value;
  }

  /** While dice are landing the page stays as it was, or its turning would give their result away. */
  #sceneOf(journal: Journal, book: Book, actor: Character): Scene | undefined {
    const shown = this.#scenes.at(-1);
    const card = shown && cardForStep(actor, journal.uuid, shown.progress.step);
    if (card && revealOf(card)) return shown;
    const progress = progressIn(book, actor, journal.uuid);
    if (!progress) return undefined;
    const [hero, blow] = [bookHero(actor), readingOf(actor, journal.uuid)?.blow ?? NO_BLOW];
    const scene = { progress, hero, blow, view: readerView(book, progress, hero) };
    this.#scenes = [...this.#scenes.filter((one) => one.progress.step === progress.step - 1), scene];
    return scene;
  }

  protected override async context(): Promise<object> {
    const journal = this.#journal;
    const book = journal && stillExists(journal) && (await preloadJournal(journal)).book;
    const hero = this.#hero;
    if (!book || !hero) return { title: t("SW.Reader.title"), img: iconPath("spell-book"), shelf: await shelfOf(hero) };

    const about = {
      title: journal.name,
      img: hero.img,
      subtitle: [nameOf(hero), book.author && t("SW.Reader.by", { author: book.author })].filter(Boolean).join(" · "),
      working: this.#working,
    };
    const scene = this.#sceneOf(journal, book, hero);
    if (!scene)
      return { ...about, step: "cover", cover: true, page: coverOf(locale, book), unsuited: whyUnsuited(book, hero) };
    const { step } = scene.progress;
    const card = cardForStep(hero, journal.uuid, step);
    return {
      ...about,
      step,
      page: pageOf(locale, book, scene, nameOf(hero), {
        options: ruleOptions(),
        showsOdds: seesOdds(),
        wordsOnly: seesWordsOnly(),
      }),
      way: this.#lookingBack && wayOf(locale, book, scene.progress),
      sidebar: sidebarOf(locale, scene, this.#scenes.at(-2)),
      card: (card ?? cardForStep(hero, journal.uuid, step - 1))?.id,
      onCard: card !== undefined,
      canThrow: scene.view.awaiting !== null && !card && !this.#working,
    };
  }

  protected override async _onFirstRender(...args: Parameters<ShatteredWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    answerOnEnter(this.element);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const holder = this.element.querySelector<HTMLElement>(".sw-card-holder:empty");
    const message = game.messages.get(holder?.dataset.stamp ?? "");
    if (holder && message) holder.replaceChildren(await CardElement.of(message));
    this.#followWithFocus();
  }

  /** The button that was pressed is gone with its page, so the keyboard goes on from the top of the next. */
  #followWithFocus(): void {
    const page = this.element.querySelector<HTMLElement>(".sw-reader-page");
    if (!page || page.dataset.step === this.#focusedStep) return;
    this.#focusedStep = page.dataset.step;
    const { activeElement, body } = page.ownerDocument;
    const isAstray = this.element.contains(activeElement) && !page.contains(activeElement);
    if (activeElement === body || isAstray) page.focus({ preventScroll: true });
  }

  #work(action: (hero: Character, journal: Journal, step: number) => Promise<unknown>): Promise<void> {
    const step = Number(this.element.querySelector<HTMLElement>(".sw-reader-page")?.dataset.step) || 0;
    return once(this.id, async () => {
      [this.#working, this.#lookingBack] = [true, false];
      try {
        await action(requireOwned(this.#heroUuid), await requireJournal(this.#journal), step);
      } finally {
        this.#working = false;
        await this.render();
      }
    });
  }

  static #onOpenBook(this: BookReader, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return once(this.id, async () => {
      const journal = dataset.book ? await requireJournal(dataset.book) : null;
      if (journal) bookIn(journal);
      await this.show(journal, this.#hero);
    });
  }

  static async #onMove(this: BookReader, event: MouseEvent, button: HTMLElement): Promise<void> {
    const move = moveIn(button.dataset, answerBeside(button));
    // The second click of a double click would take a choice on the next page, unread.
    if (event.detail <= 1) await this.#work((hero, journal, step) => playInBook(hero, journal, step, move));
  }

  static #onGoBack(this: BookReader, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const ended = Boolean(this.#scenes.at(-1)?.view.ending);
    return this.#work(async (hero, journal, step) => {
      if (ended || (await confirmGoingBack(journal))) await playInBook(hero, journal, step, moveIn(dataset));
    });
  }

  static async #onLookBack(this: BookReader): Promise<void> {
    this.#lookingBack = !this.#lookingBack;
    await this.render();
    focusLookingBack(this.element);
  }

  static #onThrow(this: BookReader): Promise<void> {
    return this.#work(throwAwaited);
  }
}

async function confirmGoingBack({ name: heading }: Journal): Promise<boolean> {
  const answers = ["stay", "go"].map((id) => ({ id, label: t(`SW.Reader.goingBack.${id}`) }));
  const question = { heading, img: iconPath("spell-book"), text: t("SW.Reader.goingBack.text"), answers };
  return (await choose({ title: "SW.Reader.goingBack.title", ...question })) === "go";
}

let reader: BookReader | undefined;

export async function openReader(book?: unknown, hero?: unknown): Promise<void> {
  const journal = book ? await requireJournal(book) : null;
  if (journal) bookIn(journal);
  await (reader ??= new BookReader()).show(journal, hero ? requireOwned(hero) : usualReader());
}
