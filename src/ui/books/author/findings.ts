import { CHECK_CODES, excerpt, type Finding } from "../../../book/findings.ts";
import type { Book, Section } from "../../../book/model.ts";
import { isNumbered } from "../../../book/read/names.ts";
import { withoutRepeats } from "../../../book/repeats.ts";
import { locale, t, tCount } from "../../../platform/i18n.ts";
import { wordFinding } from "../../../view/findings.ts";

export const FINDINGS_AT_A_TIME = 50;

export const numeral = (count: number): string => new Intl.NumberFormat(game.i18n.lang).format(count);

export const wordingOf = (finding: Finding): string => wordFinding(locale, finding, numeral);

/** A fault spoils play. The rest are things that the author may well have meant. */
export const isFault = ({ code }: Finding): boolean =>
  code.startsWith("mark") || CHECK_CODES.some((fault) => fault === code);

export const sectionName = (id: string): string => (isNumbered(id) ? t("SW.Findings.section", { id }) : excerpt(id));

/** A finding, with the journal page that it is on where there is one. */
export type PlacedFinding = Finding & { readonly page?: string | undefined };

function rowOf(finding: PlacedFinding) {
  const { line, section, page } = finding;
  return {
    section,
    page,
    line: line > 0 ? t("SW.Findings.line", { line }) : "",
    where: section ? sectionName(section) : t("SW.Findings.book"),
    text: wordingOf(finding),
  };
}

/** What the `author/findings` partial draws: up to `most` faults, and as many doubts. */
export function findingGroups(found: readonly PlacedFinding[], most: number) {
  const findings = withoutRepeats(found);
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
      rows: all.slice(0, most).map(rowOf),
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
