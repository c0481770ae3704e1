import { targetsOf } from "../marks/kinds.ts";
import { type Block, marksIn, type Section } from "../model.ts";
import { inAnyLanguage } from "./languages.ts";
import { isNumbered } from "./names.ts";

const INVITES = new RegExp(`^,? (?:${inAnyLanguage("toBegin")})`, "i");

/** The section that an introduction names with "turn to 5 to begin". */
function invitedStart(introduction: readonly Block[]): string | undefined {
  for (const { spans } of introduction) {
    for (const [index, span] of spans.entries()) {
      const next = spans[index + 1];
      const invites = next?.kind === "text" && INVITES.test(next.text);
      if (invites && span.kind === "mark" && span.mark.verb === "go") return span.mark.to;
    }
  }
  return undefined;
}

/** Whether the named sections that open a book, such as a prologue and rules, lead from the first of them to `id`. */
function prologueLeadsTo(sections: readonly Section[], id: string): boolean {
  const reached = new Set([sections[0]?.id]);
  for (const section of sections) {
    if (isNumbered(section.id)) break;
    if (!reached.has(section.id)) continue;
    for (const { mark } of marksIn(section.blocks)) for (const to of targetsOf(mark)) reached.add(to);
  }
  return reached.has(id);
}

/** Where a book starts if its settings do not say. */
export function unnamedStart(introduction: readonly Block[], sections: readonly Section[]): string {
  const has = (wanted: string) => sections.some(({ id }) => id === wanted);
  const [invited, first] = [invitedStart(introduction), sections[0]?.id ?? ""];
  if (invited && has(invited)) return invited;
  return first === "0" || !has("1") || prologueLeadsTo(sections, "1") ? first : "1";
}
