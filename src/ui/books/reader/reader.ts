import type { DeepPartial } from "fvtt-types/utils";
import { introductionOf, readerView } from "../../../book/play.ts";
import type { StoryMove } from "../../../book/story/moves.ts";
import { NO_BLOW } from "../../../book/story/saved.ts";
import type { Character } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import { iconPath, templatePath } from "../../../platform/system.ts";
import { playInBook, throwAwaited } from "../../../play/actions/book-moves.ts";
import { bookHero, progressIn } from "../../../play/world/book-hero.ts";
import { bookIn, type Journal, readJournal, requireJournal } from "../../../play/world/book-journal.ts";
import { characterAt, nameOf, requireOwned } from "../../../play/world/characters.ts";
import { cardForStep, readingOf } from "../../../play/world/readings.ts";
import { CardElement } from "../../cards/element.ts";
import { revealOf } from "../../cards/reveal.ts";
import { choose } from "../../dialogs/choice.ts";
import { once } from "../../shared/busy.ts";
import { ShatteredWindow } from "../../shared/window.ts";
import { blocksOf, pageOf } from "./page.ts";
import { shelfOf, usualReader } from "./shelf.ts";
import { blowOf, type Scene, sidebarOf } from "./sidebar.ts";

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
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("reader/reader"),
      templates: ["shelf", "page", "sidebar"].map((name) => templatePath(`reader/${name}`)),
    },
  };

  #journal: Journal | null = null;
  #heroUuid = "";
  /** The latest two steps that were shown. */
  #scenes: Scene[] = [];
  #focusedStep: string | undefined;
  #working = false;

  async show(journal: Journal | null, hero: Character | null): Promise<void> {
    [this.#journal, this.#heroUuid, this.#scenes] = [journal, hero?.uuid ?? "", []];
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
  #sceneOf(journal: Journal, actor: Character): Scene | undefined {
    const shown = this.#scenes.at(-1);
    const card = shown && cardForStep(actor, journal.uuid, shown.progress.step);
    if (card && revealOf(card)) return shown;
    const book = bookIn(journal);
    const progress = progressIn(book, actor, journal.uuid);
    if (!progress) return undefined;
    const [hero, blow] = [bookHero(actor), readingOf(actor, journal.uuid)?.blow ?? NO_BLOW];
    const scene = { progress, hero, blow, view: readerView(book, progress, hero) };
    this.#scenes = [...this.#scenes.filter((one) => one.progress.step === progress.step - 1), scene];
    return scene;
  }

  protected override async context(): Promise<object> {
    const [journal, hero] = [this.#journal, this.#hero];
    const book = journal && (journal.pack || game.journal.has(journal.id ?? "")) && readJournal(journal).book;
    if (!book || !hero) return { title: t("SW.Reader.title"), img: iconPath("spell-book"), shelf: await shelfOf(hero) };

    const about = {
      title: journal.name,
      img: hero.img,
      subtitle: [nameOf(hero), book.author && t("SW.Reader.by", { author: book.author })].filter(Boolean).join(" · "),
      working: this.#working,
    };
    const scene = this.#sceneOf(journal, hero);
    if (!scene) return { ...about, step: "cover", cover: true, page: { blocks: blocksOf(introductionOf(book)) } };
    const { step } = scene.progress;
    const card = cardForStep(hero, journal.uuid, step);
    return {
      ...about,
      step,
      page: pageOf(book, scene.view),
      blow: blowOf(scene, nameOf(hero)),
      sidebar: sidebarOf(scene, this.#scenes.at(-2)),
      card: (card ?? cardForStep(hero, journal.uuid, step - 1))?.id,
      onCard: card !== undefined,
      canThrow: scene.view.awaiting !== null && !card && !this.#working,
    };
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
      this.#working = true;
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

  static async #onMove(this: BookReader, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    // The second click of a double click would take a choice on the next page, unread.
    if (event.detail <= 1) await this.#work((hero, journal, step) => playInBook(hero, journal, step, moveIn(dataset)));
  }

  static #onGoBack(this: BookReader, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const ended = Boolean(this.#scenes.at(-1)?.view.ending);
    return this.#work(async (hero, journal, step) => {
      if (ended || (await confirmGoingBack(journal))) await playInBook(hero, journal, step, moveIn(dataset));
    });
  }

  static #onThrow(this: BookReader): Promise<void> {
    return this.#work(throwAwaited);
  }
}

function moveIn({ move, choice = "", index }: DOMStringMap): StoryMove {
  if (move === "begin" || move === "bookmark" || move === "restart") return { move };
  return move === "openBookmark" || move === "removeBookmark"
    ? { move, index: Number(index) }
    : { move: "choose", choice };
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
