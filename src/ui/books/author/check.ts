import { canEndWell, contentsOf } from "../../../book/contents.ts";
import type { Finding } from "../../../book/findings.ts";
import type { Book } from "../../../book/model.ts";
import type { Character } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import { ruleOptions, seesOdds } from "../../../platform/settings.ts";
import { templatePath } from "../../../platform/system.ts";
import { earlierDrafts, worldBooks } from "../../../play/actions/book-publish.ts";
import { bookHero } from "../../../play/world/book-hero.ts";
import { type Journal, preloadJournal, requireJournal, shelf, stillExists } from "../../../play/world/book-journal.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { once } from "../../shared/busy.ts";
import { isElement } from "../../shared/dom.ts";
import type { Openers } from "../../shared/openers.ts";
import { ShatteredWindow } from "../../shared/window.ts";
import { chanceContext, heroGroups, readyHeroes } from "./chance.ts";
import {
  findingGroups,
  FINDINGS_AT_A_TIME,
  findingsSummary,
  isFault,
  openingOf,
  sectionName,
  wordingOf,
} from "./findings.ts";
import { openImport } from "./import.ts";
import { exportBook, mayInspect, openPage } from "./journal.ts";
import { mapContext, neighbourOf } from "./map.ts";
import { type Parcel, parcelOf } from "./parcel.ts";
import { WorkerTask } from "./worker-task.ts";

/** A world's hero is often a copy of a ready one, and a closed select does not show which group its option is in. */
const heroLabel = ({ name, pack }: Character): string => (pack ? t("SW.Check.readyHero", { name }) : name);

/** An author's view of a book: its faults, its map and a hero's chance. It follows the journal as that is edited. */
class BookCheck extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-book-check",
    classes: ["sw-author"],
    window: { title: "SW.Check.title", resizable: true },
    position: { width: 1080, height: 760 },
    actions: {
      choose: BookCheck.#onChoose,
      openPage: BookCheck.#onOpenPage,
      more: BookCheck.#onMore,
      export: BookCheck.#onExport,
      build: BookCheck.#onBuild,
      read: BookCheck.#onRead,
      redraft: BookCheck.#onRedraft,
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("author/check"),
      templates: ["findings", "map", "chance", "costs"].map((name) => templatePath(`author/${name}`)),
    },
  };

  readonly #openers: Openers;

  constructor(openers: Openers) {
    super();
    this.#openers = openers;
  }

  readonly #check = new WorkerTask<"check">(() => void this.render());
  readonly #map = new WorkerTask<"map">(() => void this.#showNewMap());
  readonly #chance = new WorkerTask<"chance">(() => void this.render());
  #lastChecked: { journal: Journal; findings: readonly Finding[] } | undefined;
  #books: Journal[] = [];
  #ready: Character[] = [];
  #journal: Journal | undefined;
  #hero = "";
  /** The section picked out on the map, and the one that a map of part of the book is drawn around. */
  #chosen = "";
  #centre = "";
  #zoom = "100";
  #mostFindings = FINDINGS_AT_A_TIME;

  async open(journal: Journal | undefined): Promise<void> {
    [this.#books, this.#ready] = await Promise.all([shelf(), readyHeroes()]);
    if (journal) this.#turnTo(journal);
    await this.render({ force: true });
  }

  #turnTo(journal: Journal | undefined): void {
    if (journal === this.#journal) return;
    [this.#journal, this.#chosen, this.#centre, this.#mostFindings] = [journal, "", "", FINDINGS_AT_A_TIME];
  }

  protected override onInput({ name, value }: HTMLInputElement | HTMLSelectElement): void {
    if (name === "book") this.#turnTo(this.#books.find(({ uuid }) => uuid === value));
    else if (name === "hero") this.#hero = value;
    else if (name === "zoom") {
      this.#zoom = value;
      void this.#showChosen(true);
    }
  }

  protected override async _onFirstRender(...args: Parameters<ShatteredWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("keydown", (event) => {
      const { answer: map } = this.#map;
      const from = isElement(event.target) && event.target.matches(".sw-node") && event.target;
      const to = map && from ? neighbourOf(map, from.dataset.section ?? "", event.key) : undefined;
      if (to === undefined) return;
      // Foundry would pan the scene as well.
      event.stopPropagation();
      event.preventDefault();
      this.#chosen = to;
      void this.#showChosen().then((node) => node?.focus());
    });
  }

  protected override onClosed(): void {
    for (const task of [this.#check, this.#map, this.#chance]) task.stop();
    this.#lastChecked = undefined;
  }

  protected override async context(): Promise<object> {
    const listed = new Set([worldBooks(), this.#books, earlierDrafts(), this.#journal ?? []].flat());
    this.#books = [...listed].filter((one) => stillExists(one) && mayInspect(one));
    this.#turnTo(this.#books.find((one) => one === this.#journal) ?? this.#books[0]);
    const journal = this.#journal;
    if (!journal) return { heading: t("SW.Check.title"), nothing: t("SW.Check.noBooks") };

    const reading = await preloadJournal(journal);
    const shared = {
      heading: journal.name,
      books: this.#books.map((one) => ({ value: one.uuid, label: one.name, selected: one === journal })),
      mayRedraft: worldBooks().includes(journal) && journal.isOwner && JournalEntry.canUserCreate(game.user),
    };
    if (!reading.book) return { ...shared, nothing: wordingOf(reading.refusal) };
    const { book } = reading;
    const parcel = await parcelOf(book);
    const checked = this.#checked(journal, parcel);
    const findings = reading.findings.concat(checked ?? []);
    return {
      ...shared,
      summary: findingsSummary(book),
      inJournal: true,
      unchecked: !checked && t(this.#check.failed ? "SW.Findings.failed" : "SW.Check.checking"),
      findings: checked && findingGroups(findings, this.#mostFindings),
      map: this.#mapContext(book, parcel, findings),
      chance: (game.user.isGM || seesOdds()) && this.#chanceContext(book, parcel),
    };
  }

  /** The check's findings. After an edit the last ones stay until the new ones come, so that the list does not jump. */
  #checked(journal: Journal, parcel: Parcel): readonly Finding[] | undefined {
    const options = ruleOptions();
    this.#check.run({ kind: "check", parcel, options }, [parcel, JSON.stringify(options)]);
    const { answer, failed } = this.#check;
    if (answer) this.#lastChecked = { journal, findings: answer };
    return !failed && this.#lastChecked?.journal === journal ? this.#lastChecked.findings : undefined;
  }

  #mapContext(book: Book, parcel: Parcel, findings: readonly Finding[]): object {
    const contents = contentsOf(book);
    const section = (contents.get(this.#chosen) ?? contents.get(book.start))?.section;
    const centre = this.#centre || book.start;
    this.#map.run({ kind: "map", parcel, centre }, [parcel, centre]);
    const { answer, failed } = this.#map;
    const faults = findings.filter(isFault).flatMap((finding) => [finding, ...(finding.repeats ?? [])]);
    const faulty = new Set(faults.map((fault) => fault.section));
    return {
      ...(answer && mapContext(answer, section?.id ?? "", faulty)),
      failed,
      zoom: this.#zoom,
      chosen: section && {
        id: section.id,
        name: section.title || sectionName(section.id),
        opening: openingOf(section),
      },
    };
  }

  #chanceContext(book: Book, parcel: Parcel): object {
    const groups = heroGroups(book, this.#ready);
    const heroes = groups.flatMap((group) => group.heroes);
    const actor = heroes.find(({ uuid }) => uuid === this.#hero) ?? heroes[0];
    const judged = [...contentsOf(book).values()].some(canEndWell);
    if (!actor || !judged) {
      this.#chance.stop();
      return { nothing: t(judged ? "SW.Check.noHeroes" : "SW.Check.noGoodEnding") };
    }
    const [hero, options] = [bookHero(actor), ruleOptions()];
    this.#chance.run({ kind: "chance", parcel, options, hero }, [parcel, JSON.stringify([options, hero])]);
    const { answer, failed } = this.#chance;
    return {
      ...chanceContext(book, answer ?? { done: 0, seeking: "exact" }),
      failed,
      img: actor.img,
      groups: groups.map(({ label, heroes: members }) => ({
        label,
        options: members.map((one) => ({ value: one.uuid, label: heroLabel(one), selected: one === actor })),
      })),
    };
  }

  /** Redraws, and scrolls the map to the chosen section if it is out of sight, or `always`. */
  async #showChosen(always = false): Promise<HTMLElement | null> {
    await this.render();
    const node = this.rendered ? this.element.querySelector<HTMLElement>('.sw-node[aria-pressed="true"]') : null;
    const pane = node?.closest(".sw-map-pane");
    if (!node || !pane) return null;
    const [box, view] = [node.getBoundingClientRect(), pane.getBoundingClientRect()];
    if (always || box.top < view.top || box.bottom > view.bottom || box.left < view.left || box.right > view.right) {
      pane.scrollBy(box.x - view.x - (view.width - box.width) / 2, box.y - view.y - (view.height - box.height) / 2);
    }
    return node;
  }

  async #showNewMap(): Promise<void> {
    const node = await this.#showChosen(true);
    // The section that had the focus went with the old map.
    if (this.#centre && node?.ownerDocument.activeElement === node?.ownerDocument.body) node?.focus();
  }

  async #choose(section: string): Promise<void> {
    if (section === "") return;
    this.#chosen = section;
    const { answer: map } = this.#map;
    if (map && map.nodes.find(({ id }) => id === section)?.cutOff !== false) this.#centre = section;
    await this.#showChosen();
  }

  static #onChoose(this: BookCheck, _event: Event, target: HTMLElement): Promise<void> {
    return this.#choose(target.dataset.section ?? "");
  }

  static #onOpenPage(this: BookCheck, _event: Event, target: HTMLElement): Promise<void> {
    const { section = "", copy = 0 } = target.dataset;
    return this.#withJournal("page", async (journal) => {
      await this.#choose(section);
      await openPage(journal, section, Number(copy));
    });
  }

  static async #onMore(this: BookCheck): Promise<void> {
    this.#mostFindings *= 4;
    await this.render();
  }

  static #onExport(this: BookCheck, _event: Event, target: HTMLElement): Promise<void> {
    return this.#withJournal("export", (journal) => exportBook(journal, target.dataset.form === "print"));
  }

  static #onBuild(this: BookCheck, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#withJournal("build", async (journal) => {
      await (await import("./hand-out.ts")).handOut(journal, dataset.form === "print" ? "print" : "play");
    });
  }

  static #onRead(this: BookCheck): Promise<void> {
    return this.#withJournal("read", this.#openers.reader);
  }

  static #onRedraft(this: BookCheck): Promise<void> {
    return this.#withJournal("redraft", (journal) => openImport(this.#openers, journal));
  }

  #withJournal(key: string, action: (journal: Journal) => unknown): Promise<void> {
    return once(`${this.id}.${key}`, () => this.#journal && action(this.#journal));
  }
}

let checker: BookCheck | undefined;

/** `book` is a journal or its UUID. With none, the window starts at the first book on the shelf. */
export async function openCheck(openers: Openers, book?: unknown): Promise<void> {
  const journal = book === undefined || book === null ? undefined : await requireJournal(book);
  if (journal && !mayInspect(journal)) throw new Refusal("cannotInspectBook");
  await (checker ??= new BookCheck(openers)).open(journal);
}
