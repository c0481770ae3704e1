// A book laid out for paper, as one web page that needs nothing else.
import { type Book, marksIn } from "../../book/model.ts";
import { PRINT_GENERATOR } from "../../book/read/draft.ts";
import { needsHero } from "../../book/uses.ts";
import { seededRandom } from "../../odds/seeded.ts";
import { DEFAULT_OPTIONS, type RuleOptions } from "../../rules/options.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { type Edition, foreignLang, localeIn, pageLang } from "../edition/edition.ts";
import { heroesPart, part, rulesPart, sheetPart, titlePage } from "./front.ts";
import { element, holding, numberSign } from "./html.ts";
import { numberingOf } from "./numbering.ts";
import { PAGINATE, PAGINATE_HASH } from "./paginate.ts";
import { allMarks, recordsOf } from "./records.ts";
import { say, type Wording } from "./sentences.ts";
import { blocksHtml } from "./story.ts";
import { type Paper, PAPERS, styleFor } from "./style.ts";

export { type Paper, PAPER_NAMES, PRINT_FONTS } from "./style.ts";

export interface PrintSettings {
  readonly paper?: Paper;
  /** The same seed gives the same order of sections. */
  readonly seed?: number;
  readonly options?: RuleOptions;
  /** Each of `PRINT_FONTS` as a `data:` address, by its path. Without them the page uses the machine's own. */
  readonly fonts?: ReadonlyMap<string, string>;
}

const POLICY = `default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; script-src '${PAGINATE_HASH}'`;

/** Embed the book's pictures first: any other is printed as its description. */
export function printPage(book: Book, edition: Edition, settings: PrintSettings = {}): string {
  const locale = localeIn(edition);
  const { paper = "A5", seed = 1, options = DEFAULT_OPTIONS, fonts = new Map() } = settings;
  const [{ order, numberOf }, marks] = [numberingOf(book, seed), allMarks(book)];
  const records = recordsOf(book, locale, seededRandom(seed));
  const lang = pageLang(book, edition);
  const storyLang = foreignLang(book, edition);
  const wording: Wording = {
    locale,
    storyLang,
    records,
    rules: RULESETS[book.rules],
    to: (id) => numberSign(numberOf(id)),
  };
  const played = needsHero(book);

  // A section's title is left out, since it would tell a reader who is looking for another what happens there.
  const sections = order.map(({ id, blocks }) =>
    element(
      "section",
      { class: "numbered", id: `s${numberOf(id)}` },
      holding("h2", String(numberOf(id))),
      blocksHtml(wording, blocks, book.proseLinks),
    ),
  );
  const leadsIn = marksIn(book.introduction).some(({ mark }) => mark.verb === "go" && mark.to === book.start);
  const begin = leadsIn ? "" : holding("p", say(wording, "SW.Print.begin", { to: wording.to(book.start) }), "begin");
  const body = [
    titlePage(wording, book, played),
    rulesPart(wording, marks, options, played),
    played ? heroesPart(wording, edition.cast) : "",
    played || records.codeword.size + records.counter.size > 0 ? sheetPart(wording, edition.cast, marks, played) : "",
    book.introduction.length > 0
      ? part("introduction", say(wording, "SW.Print.introduction"), blocksHtml(wording, book.introduction, true), begin)
      : "",
    ...sections,
  ];
  const head = [
    '<meta charset="utf-8">\n',
    `<meta name="generator" content="${PRINT_GENERATOR}">\n`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n`,
    holding("title", book.title),
    element("style", {}, styleFor(paper, fonts)),
  ];
  const main = element("main", { "data-columns": String(PAPERS[paper].columns) }, body);
  return `<!doctype html>\n${element("html", { lang: lang }, element("head", {}, head), element("body", {}, main, element("script", {}, PAGINATE)))}`;
}
