import { CHECK_CODES, excerpt, type Finding, READING_CODES } from "../../../book/findings.ts";
import type { Book, Section } from "../../../book/model.ts";
import { isNumbered } from "../../../book/read/names.ts";
import { locale, t, tCount } from "../../../platform/i18n.ts";
import { wordFinding } from "../../../view/findings.ts";

export const FINDINGS_AT_A_TIME = 50;

export const numeral = (count: number): string => new Intl.NumberFormat(game.i18n.lang).format(count);

export const wordingOf = (finding: Finding): string => wordFinding(locale, finding, numeral);

const FAULTS = new Set<string>([...CHECK_CODES, ...READING_CODES.filter((code) => code.startsWith("mark"))]);

/** A fault spoils play. The rest are things that the author may well have meant. */
export const isFault = ({ code }: Finding): boolean => FAULTS.has(code);

export const sectionName = (id: string): string => (isNumbered(id) ? t("SW.Findings.section", { id }) : excerpt(id));

function rowsOf(findings: readonly Finding[]) {
  const copies = new Map<string, number>();
  return findings.map((finding) => {
    const { code, line, section } = finding;
    // Duplicates are found on the later pages of a name, in order.
    const copy = code === "duplicate" ? (copies.get(section) ?? 0) + 1 : 0;
    if (copy > 0) copies.set(section, copy);
    return {
      section,
      copy,
      line: line > 0 ? t("SW.Findings.line", { line }) : "",
      where: section ? sectionName(section) : t("SW.Findings.book"),
      text: wordingOf(finding),
    };
  });
}

/** What the `author/findings` partial draws: up to `most` faults, and as many doubts. */
export function findingGroups(findings: readonly Finding[], most: number) {
  const groups = [
    { kind: "faults", glyph: "hazard-sign", all: findings.filter(isFault) },
    { kind: "doubts", glyph: "quill-ink", all: findings.filter((finding) => !isFault(finding)) },
  ];
  return groups
    .filter(({ all }) => all.length > 0)
    .map(({ kind, glyph, all }) => ({
      kind,
      glyph,
      heading: tCount(`SW.Findings.${kind}`, all.length, { count: numeral(all.length) }),
      rows: rowsOf(all.slice(0, most)),
      more: all.length > most ? t("SW.Findings.more", { count: numeral(all.length - most) }) : "",
    }));
}

export function findingsSummary({ sections, start, rules, author }: Book): string {
  const values = { count: numeral(sections.length), start: excerpt(start), rules: t(`SW.Ruleset.${rules}`) };
  const summary = tCount("SW.Findings.summary", sections.length, values);
  return author ? t("SW.Findings.byline", { author: excerpt(author), summary }) : summary;
}

const OPENING_LENGTH = 220;

/** A section's first words. */
export function openingOf({ blocks }: Section): string {
  const text = blocks
    .map(({ spans }) =>
      spans
        .map((span) => (span.kind === "text" ? span.text : span.mark.label || ("to" in span.mark ? span.mark.to : "")))
        .join(""),
    )
    .join(" ");
  return text.length > OPENING_LENGTH ? `${text.slice(0, OPENING_LENGTH).replace(/[.,;:]? \S*$/, "")}…` : text;
}
