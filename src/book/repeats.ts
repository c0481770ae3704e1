// One cause gives one warning: a habit that an author keeps up for a whole book is worth saying once.
import type { Finding, FindingCode } from "./findings.ts";

/** The details that tell one cause from another. A finding of a kind that is not here is always its own cause. */
const CAUSES: Partial<Readonly<Record<FindingCode, readonly string[]>>> = {
  codewordNeverGiven: ["name"],
  counterNeverSet: ["name"],
  gearNeverGiven: ["name"],
  headingNotSection: [],
  leftOut: [],
  lostVariable: [],
  macro: [],
  markBadValue: ["name", "value"],
  markInIntroduction: [],
  markMissing: ["name"],
  markMistyped: ["text"],
  markUnclosed: [],
  markUnknown: [],
  markUnknownWord: ["word"],
  maybeLink: [],
  maybeSection: [],
  neverClosed: [],
  outOfOrder: [],
  spellNotKaboom: [],
  tangled: [],
  unbeatable: ["name", "difficulty"],
  unknownLiving: ["name"],
  unknownSkill: ["name"],
  webLink: [],
};

/** Keeps the first finding of each cause, with the rest as its `repeats`. */
export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const groups = new Map<string | Finding, { first: Finding; repeats: Finding[] }>();
  for (const finding of findings) {
    const details = CAUSES[finding.code]?.map((name) => finding.details[name]);
    const cause = details ? [finding.code, ...details].join("\n") : finding;
    const group = groups.get(cause) ?? { first: finding, repeats: [] };
    groups.set(cause, group);
    if (group.first !== finding) group.repeats.push(finding);
    for (const repeat of finding.repeats ?? []) group.repeats.push(repeat);
  }
  return [...groups.values()].map(({ first, repeats }) => (repeats.length > 0 ? { ...first, repeats } : first));
}

/** These say no more than where they are, and one slip can bring hundreds. */
const FLOODING: readonly FindingCode[] = ["deadEnd", "duplicate", "unreachable"];
const MOST_OF_A_KIND = 20;

/** For a list that is read from top to bottom: past the first few of such a kind, the rest are repeats of the last. */
export function withoutFloods(findings: readonly Finding[]): Finding[] {
  const floods = new Map(
    FLOODING.map((code) => [code, findings.filter((finding) => finding.code === code).slice(MOST_OF_A_KIND - 1)]),
  );
  const folded = new Set([...floods.values()].flat());
  return findings.flatMap((finding) => {
    const flood = floods.get(finding.code);
    if (!flood || !folded.has(finding) || flood.length === 1) return [finding];
    return finding === flood[0] ? [{ ...finding, repeats: flood.slice(1) }] : [];
  });
}

const MOST_PLACES = 8;

const subjectOf = ({ details }: Finding): string =>
  String(details.text ?? details.address ?? details.mark ?? details.id ?? "");

/** Words one key of `SW.BookRepeats`. */
export type RepeatWording = (key: "line" | "section" | "subject" | "book", values: Record<string, string>) => string;

/** Where a finding's repeats are: a few places, those about something new first. */
export function placesOfRepeats(finding: Finding, word: RepeatWording): string {
  const { repeats = [] } = finding;
  const seen = new Set([subjectOf(finding)]);
  const novel = new Set(repeats.filter((one) => seen.size < seen.add(subjectOf(one)).size).slice(0, MOST_PLACES));
  const listed = new Set([...novel, ...repeats.slice(0, MOST_PLACES)]);
  const places = [...listed].slice(0, MOST_PLACES).map((repeat) => {
    const { line, section } = repeat;
    const place = word(line > 0 ? "line" : section ? "section" : "book", { line: String(line), section });
    return novel.has(repeat) ? word("subject", { place, subject: subjectOf(repeat) }) : place;
  });
  return [...new Set(places), ...(repeats.length > MOST_PLACES ? ["…"] : [])].join(", ");
}
