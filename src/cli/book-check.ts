import { dirname, resolve } from "node:path";
import { type Figures, winChanceOf } from "../book/chance/chance.ts";
import type { Finding, FindingCode } from "../book/findings.ts";
import { targetsOf } from "../book/marks/kinds.ts";
import { type Book, marksIn } from "../book/model.ts";
import { textsOf } from "../book/plain-text.ts";
import { withoutFloods } from "../book/repeats.ts";
import { DEFAULT_OPTIONS } from "../rules/options.ts";
import { skillKey } from "../rules/skill-key.ts";
import { editionOf } from "../view/edition/edition.ts";
import { checkedBook, counted, located, printable } from "./book-file.ts";
import { builtSupplies } from "./built.ts";
import { EXIT, Failure, type Host } from "./host.ts";
import { withPictures } from "./pictures.ts";

export interface CheckOptions {
  readonly json?: boolean;
  readonly text?: boolean;
  readonly chance?: boolean;
  readonly hero?: string;
}

const LISTED: readonly FindingCode[] = ["brokenLink", "unreachable", "deadEnd"];

function summary(book: Book, findings: readonly Finding[]) {
  const all = (wanted: FindingCode) => findings.filter(({ code }) => code === wanted);
  return {
    sections: book.sections.length,
    start: book.start,
    brokenLinks: all("brokenLink").map(({ section, details }) => ({ from: section, to: String(details.to) })),
    unreachable: all("unreachable").map(({ section }) => section),
    deadEnds: all("deadEnd").map(({ section }) => section),
    warnings: withoutFloods(findings.filter(({ code }) => !LISTED.includes(code))).map(located),
  };
}

const linksOf = ({ sections }: Book): string[][] =>
  sections.flatMap(({ id, blocks }) =>
    [...new Set(marksIn(blocks).flatMap(({ mark }) => targetsOf(mark)))].map((to) => [id, to]),
  );

type Chance = Figures & { readonly name: string };

function chanceIn(book: Book, wanted: string, host: Host): Chance {
  const { heroes } = editionOf(book, builtSupplies(host)).cast;
  const ready = heroes.find(({ id, name }) => [id, skillKey(name)].some((key) => key.includes(skillKey(wanted))));
  if (!ready)
    throw new Failure(`No ready hero is called "${wanted}". These are: ${heroes.map(({ name }) => name).join(", ")}.`);
  return { ...winChanceOf({ book, options: DEFAULT_OPTIONS }, ready.hero), name: ready.name };
}

function chanceLine({ name, chance, margin, plays }: Chance): string {
  const points = (share: number) => (share * 100).toFixed(1);
  const how =
    margin === 0
      ? "That is exact, with the best choices."
      : `That is an estimate from ${plays} plays, within ${points(margin)} points, for a reader who takes the way that looks best and spends will where failing would cost.`;
  return `${name} reaches a good ending ${points(chance)}% of the time, spending will. ${how}`;
}

interface Report {
  readonly book: Book;
  readonly findings: readonly Finding[];
  readonly text: boolean;
  readonly chance: Chance | null;
}

function asJson({ book, findings, text, chance }: Report): string {
  const reading = text && { links: linksOf(book), text: Object.fromEntries(textsOf(book)) };
  const figure = chance && { chance: { value: chance.chance, margin: chance.margin } };
  return JSON.stringify({ ...summary(book, findings), ...reading, ...figure }, null, 2);
}

function asLines(name: string, { book, findings, text, chance }: Report): string {
  const texts = text ? [...textsOf(book)].filter(([id, words]) => id || words) : [];
  const verdict = findings.length === 0 ? "nothing wrong" : counted(findings.length, "finding");
  return [
    ...texts.map(([id, words]) => `${id && `== ${id} ==\n`}${words}\n`),
    ...withoutFloods(findings).map(located),
    `${name}: ${counted(book.sections.length, "section")}, starting at ${book.start}; ${verdict}.`,
    ...(chance ? [chanceLine(chance)] : []),
  ].join("\n");
}

export function runBookCheck(name: string, options: CheckOptions, host: Host): number {
  const { book, findings } = checkedBook(name, host.cwd);
  // These are no findings, since in Foundry a picture may be anywhere among its files, or on the web.
  const { faults } = withPictures(book, dirname(resolve(host.cwd, name)));
  if (faults.length > 0 && !options.json) host.complain(printable(faults.join("\n")));
  const chance = options.chance || options.hero !== undefined ? chanceIn(book, options.hero ?? "", host) : null;
  const report = { book, findings, text: options.text === true, chance };
  host.print(printable(options.json ? asJson(report) : asLines(name, report)));
  return findings.length === 0 ? EXIT.fine : EXIT.findings;
}
