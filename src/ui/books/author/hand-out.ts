// Saves a book as one web page, to play or to print, as the `book build` command does.
import { checkBook } from "../../../book/check/check.ts";
import type { Book } from "../../../book/model.ts";
import { isEmbeddedPicture, isPicturePath, mapPictures, picturesOf } from "../../../book/pictures.ts";
import { listOf, t, tCount } from "../../../platform/i18n.ts";
import { warn } from "../../../platform/notify.ts";
import { iconPath, SYSTEM_ID } from "../../../platform/system.ts";
import { bookIn, type Journal } from "../../../play/world/book-journal.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { skillKey } from "../../../rules/skill-key.ts";
import { type Edition, editionOf, isSupplies, lacksLanguage, SUPPLIES_PATH } from "../../../view/edition/edition.ts";
import { playablePage, PLAYER_PATH } from "../../../view/edition/playable.ts";
import { PAPER_NAMES, PRINT_FONTS, printPage } from "../../../view/print/page.ts";
import { choose } from "../../dialogs/choice.ts";

const MOST_NAMED = 10;

async function fetched(path: string): Promise<Blob | null> {
  const response = await fetch(foundry.utils.getRoute(path)).catch(() => null);
  return response?.ok ? response.blob() : null;
}

async function systemFile(path: string): Promise<Blob> {
  const file = await fetched(`systems/${SYSTEM_ID}/${path}`);
  if (!file) throw new Refusal("noSuchFile", { name: path });
  return file;
}

function dataAddress(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) =>
    reader.addEventListener("loadend", () => resolve(typeof reader.result === "string" ? reader.result : "")),
  );
}

/** Embeds the pictures that are among Foundry's own files, and warns of the rest. Nothing is fetched from the web. */
async function withPictures(book: Book): Promise<Book> {
  const embedded = new Map<string, string>();
  for (const src of picturesOf(book)) {
    const file = isPicturePath(src) && (await fetched(src));
    embedded.set(src, file ? await dataAddress(file) : src);
  }
  const missing = [...embedded].flatMap(([src, address]) => (isEmbeddedPicture(address) ? [] : [src]));
  if (missing.length > 0)
    warn(tCount("SW.HandOut.leftOut", missing.length, { names: listOf(missing.slice(0, MOST_NAMED)) }));
  return mapPictures(book, (src) => embedded.get(src) ?? "");
}

/** It is in the book's language, whatever Foundry is set to. */
async function editionFor(book: Book): Promise<Edition> {
  const supplies: unknown = JSON.parse(await (await systemFile(SUPPLIES_PATH)).text());
  if (!isSupplies(supplies)) throw new Refusal("noSuchFile", { name: SUPPLIES_PATH });
  if (lacksLanguage(book, supplies))
    warn(t("SW.HandOut.noLanguage", { lang: book.lang, known: listOf(Object.keys(supplies.languages)) }));
  return editionOf(book, supplies);
}

function ask(journal: Journal, form: string, text: string, answers: readonly string[]) {
  const labelled = answers.map((id) => ({ id, label: t(`SW.HandOut.answer.${id}`) }));
  return choose({
    title: `SW.HandOut.${form}`,
    heading: journal.name,
    img: iconPath("spell-book"),
    text,
    answers: labelled,
  });
}

async function pageToPrint(journal: Journal): Promise<string | null> {
  const answer = await ask(journal, "print", t("SW.HandOut.paper"), PAPER_NAMES);
  const paper = PAPER_NAMES.find((name) => name === answer);
  if (!paper) return null;
  const book = await withPictures(bookIn(journal));
  const fonts = new Map<string, string>();
  for (const path of PRINT_FONTS)
    fonts.set(path, await dataAddress(new Blob([await systemFile(path)], { type: "font/woff2" })));
  return printPage(book, await editionFor(book), { paper, fonts });
}

async function pageToPlay(journal: Journal): Promise<string> {
  const book = await withPictures(bookIn(journal));
  return playablePage(await (await systemFile(PLAYER_PATH)).text(), book, await editionFor(book));
}

export async function handOut(journal: Journal, form: "play" | "print"): Promise<void> {
  const broken = checkBook(bookIn(journal)).filter(({ code }) => code === "brokenLink");
  if (broken.length > 0) {
    const links = broken
      .slice(0, MOST_NAMED)
      .map(({ section, details }) => t("SW.HandOut.link", { section, to: details.to ?? "" }));
    if (
      (await ask(journal, form, tCount("SW.HandOut.broken", broken.length, { links: listOf(links) }), [
        "mend",
        "force",
      ])) !== "force"
    )
      return;
  }
  const page = await (form === "play" ? pageToPlay : pageToPrint)(journal);
  const name = skillKey(form === "play" ? journal.name : t("SW.Check.printName", { name: journal.name })) || "book";
  if (page) foundry.utils.saveDataToFile(page, "text/html", `${name}.html`);
}
