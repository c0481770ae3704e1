// Saves a book as one web page, to play or to print, as the `book build` command does.
import * as v from "valibot";
import type { Casts } from "../../../book/cast.ts";
import type { Book } from "../../../book/model.ts";
import { isEmbeddedPicture, isPicturePath, mapPictures, picturesOf } from "../../../book/pictures.ts";
import { playablePage, PLAYER_PATH } from "../../../book/playable.ts";
import { listOf, locale, t } from "../../../platform/i18n.ts";
import { warn } from "../../../platform/notify.ts";
import { iconPath, SYSTEM_ID } from "../../../platform/system.ts";
import { bookIn, type Journal } from "../../../play/world/book-journal.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { skillKey } from "../../../rules/skill-key.ts";
import { PAPER_NAMES, PRINT_FONTS, printPage } from "../../../view/print/page.ts";
import { choose } from "../../dialogs/choice.ts";
import { inspect } from "./inspection.ts";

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
  if (missing.length > 0) warn(t("SW.HandOut.leftOut", { names: listOf(missing.slice(0, MOST_NAMED)) }));
  return mapPictures(book, (src) => embedded.get(src) ?? "");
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
  const json: unknown = JSON.parse(await (await systemFile("offline/cast.json")).text());
  const casts = v.parse(
    v.custom<Casts>((value) => typeof value === "object" && value !== null && book.rules in value),
    json,
  );
  const fonts = new Map<string, string>();
  for (const path of PRINT_FONTS)
    fonts.set(path, await dataAddress(new Blob([await systemFile(path)], { type: "font/woff2" })));
  return printPage(book, { locale, heroes: casts[book.rules].heroes, paper, fonts });
}

const pageToPlay = async (journal: Journal): Promise<string> =>
  playablePage(await (await systemFile(PLAYER_PATH)).text(), await withPictures(bookIn(journal)));

export async function handOut(journal: Journal, form: "play" | "print"): Promise<void> {
  const broken = inspect(journal).findings.filter(({ code }) => code === "brokenLink");
  if (broken.length > 0) {
    const links = broken
      .slice(0, MOST_NAMED)
      .map(({ section, details }) => t("SW.HandOut.link", { section, to: details.to ?? "" }));
    if ((await ask(journal, form, t("SW.HandOut.broken", { links: listOf(links) }), ["mend", "force"])) !== "force")
      return;
  }
  const page = await (form === "play" ? pageToPlay : pageToPrint)(journal);
  const name = skillKey(form === "play" ? journal.name : t("SW.Check.printName", { name: journal.name })) || "book";
  if (page) foundry.utils.saveDataToFile(page, "text/html", `${name}.html`);
}
