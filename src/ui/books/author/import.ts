import type { Book } from "../../../book/model.ts";
import { sizeRefusal } from "../../../book/read/refusals.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { ruleOptions } from "../../../platform/settings.ts";
import { templatePath } from "../../../platform/system.ts";
import {
  interruptedDraftOf,
  publish,
  type Redrafted,
  republish,
  requireAuthor,
  worldBooks,
} from "../../../play/actions/book-publish.ts";
import { type Journal, readJournal } from "../../../play/world/book-journal.ts";
import { once } from "../../shared/busy.ts";
import { isTag } from "../../shared/dom.ts";
import { openSheet } from "../../shared/open-sheet.ts";
import type { Openers } from "../../shared/openers.ts";
import { ShatteredWindow } from "../../shared/window.ts";
import { findingGroups, FINDINGS_AT_A_TIME, findingsSummary, openingOf, wordingOf } from "./findings.ts";
import { folderIn, picturePaths, withPictureFolder } from "./picture-folder.ts";
import { WorkerTask } from "./worker-task.ts";

function outcomeOf({ kept, guessed, putBack, copy }: Redrafted): string[] {
  return [
    kept.length > 0 && t("SW.Import.kept", { names: listOf(kept) }),
    guessed.length > 0 && t("SW.Import.guessed", { names: listOf(guessed) }),
    putBack.length > 0 && t("SW.Import.putBack", { names: listOf(putBack) }),
    kept.length + guessed.length + putBack.length === 0 && t("SW.Import.noReaders"),
    copy !== null && t("SW.Import.copyKept", { name: copy.name }),
  ].filter((line) => line !== false);
}

/** Reads a file, shows what was made of it, and only then writes it into a journal. */
class BookImport extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-book-import",
    classes: ["sw-author"],
    window: { title: "SW.Import.title", resizable: true },
    position: { width: 600, height: 680 },
    actions: { write: BookImport.#onWrite, more: BookImport.#onMore, open: BookImport.#onOpen },
  };

  static override PARTS = {
    body: { template: templatePath("author/import"), templates: [templatePath("author/findings")] },
  };

  readonly #openers: Openers;

  constructor(openers: Openers) {
    super();
    this.#openers = openers;
  }

  readonly #reading = new WorkerTask<"read">(() => void this.render());
  #file: File | null = null;
  /** Why the file was not even loaded. */
  #refusal = "";
  #mostFindings = FINDINGS_AT_A_TIME;
  /** Each is null until the user says otherwise. The target is a journal's UUID, or empty for a new one. */
  #title: string | null = null;
  #target: string | null = null;
  #folder: string | null = null;
  #forPlayers = true;
  #keepCopy = true;
  #writing = false;
  #written: { journal: Journal; lines: string[] } | null = null;

  /** `target` is the book that the file will be a new draft of. */
  async open(target: Journal | undefined): Promise<void> {
    if (target) this.#target = target.uuid;
    await this.render({ force: true });
  }

  #forget(): void {
    this.#reading.stop();
    [this.#file, this.#title, this.#written, this.#refusal] = [null, null, null, ""];
    [this.#mostFindings, this.#folder] = [FINDINGS_AT_A_TIME, null];
  }

  async #take(file: File | undefined): Promise<void> {
    if (!file || this.#writing) return;
    this.#forget();
    this.#file = file;
    const tooLarge = sizeRefusal(file.size);
    const buffer = tooLarge ? null : await file.arrayBuffer().catch(() => null);
    if (this.#file !== file) return;
    if (buffer) this.#reading.run({ kind: "read", bytes: new Uint8Array(buffer), options: ruleOptions() }, [file]);
    else this.#refusal = tooLarge ? wordingOf(tooLarge) : t("SW.Import.unopened");
    await this.render();
  }

  protected override onInput(field: HTMLInputElement | HTMLSelectElement): void {
    const { name, value } = field;
    if (name === "title") this.#title = value;
    else if (name === "folder") this.#folder = value;
    else if (name === "target") this.#target = value;
    else if (name === "forPlayers") this.#forPlayers = field.matches(":checked");
    else if (name === "keepCopy") this.#keepCopy = field.matches(":checked");
    else if (isTag(field, "input")) {
      void this.#take(field.files?.[0]);
      // So that the same file can be chosen again, once it is mended.
      field.value = "";
    }
  }

  protected override async _onFirstRender(...args: Parameters<ShatteredWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      element.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        element.toggleAttribute("data-dropping", type === "dragover");
        if (type === "drop") void this.#take(event.dataTransfer.files[0]);
      });
    }
  }

  protected override onClosed(): void {
    this.#forget();
    this.#target = null;
  }

  /** The book as it would be written now, and where. A book of the same title is taken for its earlier draft. */
  #plan(): { book: Book; books: Journal[]; target: Journal | undefined } | null {
    const read = this.#reading.answer?.book;
    if (!read) return null;
    const books = worldBooks().filter(({ isOwner }) => isOwner);
    const given = read.title || this.#file?.name.replace(/\.\w+$/, "").trim() || t("SW.Import.untitled");
    const target = books.find(({ uuid, name }) => (this.#target === null ? name === given : uuid === this.#target));
    const title = this.#title?.trim() || read.title || target?.name || given;
    return { book: { ...read, title }, books, target };
  }

  #folderFor(book: Book, target: Journal | undefined): string {
    return this.#folder ?? (target && picturePaths(book).length > 0 ? folderIn(readJournal(target).book, book) : "");
  }

  protected override context(): object {
    const { answer, failed } = this.#reading;
    const refusal = failed
      ? t("SW.Findings.failed")
      : answer?.book === null
        ? wordingOf(answer.refusal)
        : this.#refusal;
    const shared = { file: this.#file?.name, refusal, writing: this.#writing };
    if (this.#written) {
      const { journal, lines } = this.#written;
      return { ...shared, heading: journal.name, written: t("SW.Import.done", { name: journal.name }), lines };
    }
    const plan = this.#plan();
    if (!plan || !answer?.book) return { ...shared, reading: this.#file !== null && !refusal };
    const { book, books, target } = plan;
    const start = book.sections.find(({ id }) => id === book.start);
    return {
      ...shared,
      heading: book.title,
      preview: true,
      summary: findingsSummary(book),
      opening: start && openingOf(start),
      findings: findingGroups(answer.findings, this.#mostFindings),
      title: this.#title ?? book.title,
      targets: [
        { value: "", label: t("SW.Import.newBook"), selected: !target },
        ...books.map((one) => ({
          value: one.uuid,
          label: t("SW.Import.draftOf", { name: one.name }),
          selected: one === target,
        })),
      ],
      pictures: picturePaths(book).length > 0 && { folder: this.#folderFor(book, target) },
      replacing: target !== undefined,
      interrupted: target !== undefined && !this.#writing && interruptedDraftOf(target) !== undefined,
      isGM: game.user.isGM,
      forPlayers: this.#forPlayers,
      keepCopy: this.#keepCopy,
    };
  }

  async #write(): Promise<void> {
    const plan = this.#plan();
    if (!plan) return;
    const { target } = plan;
    const book = withPictureFolder(plan.book, this.#folderFor(plan.book, target));
    const lines = target ? outcomeOf(await republish(target, book, this.#keepCopy)) : [];
    const journal = target ?? (await publish(book, this.#forPlayers));
    this.#forget();
    this.#target = null;
    this.#written = { journal, lines };
  }

  static #onWrite(this: BookImport): Promise<void> {
    return once(this.id, async () => {
      this.#writing = true;
      try {
        await this.render();
        await this.#write();
      } finally {
        this.#writing = false;
        await this.render();
      }
      if (this.rendered) this.element.querySelector<HTMLElement>('[data-action="open"]')?.focus();
    });
  }

  static async #onMore(this: BookImport): Promise<void> {
    this.#mostFindings *= 4;
    await this.render();
  }

  static #onOpen(this: BookImport, _event: Event, { dataset: { what } }: HTMLElement): Promise<void> {
    const journal = this.#written?.journal;
    return once(this.id, async () => {
      const { bookCheck, reader } = this.#openers;
      await (what === "check" ? bookCheck(journal) : what === "reader" ? reader(journal) : openSheet(journal));
      await this.close();
    });
  }
}

let importer: BookImport | undefined;

export async function openImport(openers: Openers, target?: Journal): Promise<void> {
  requireAuthor();
  await (importer ??= new BookImport(openers)).open(target);
}
