import { excerpt, type Report } from "../findings.ts";
import { link } from "../marks/mark.ts";
import { squeeze } from "../marks/words.ts";
import { type DraftBlock, lineCounter } from "./draft.ts";
import { numberId, type Resolver } from "./names.ts";
import { type Find, flatText, MARK_SIGN } from "./spans.ts";

/** How far around a number its wording is read. A fixed reach keeps a long paragraph linear. */
const REACH = { before: 120, after: 24 };

// `[12]`, `[first_room]` and `[text][12]`; or a number that is no part of a word, a decimal, a time or a sum of money.
const CANDIDATE =
  /(?:\[([^[\]\ufdd0]{1,200})\])?\[([^[\]\ufdd0]{1,200})\]|(?<![\w$£€+]|\d[.,:/–-])\d{1,6}(?![\w%°]|[.,:/–-]\d|-[a-z])/gi;

const NOUN = "(?:(?:section|paragraph|para\\.?|page|passage|entry|number|no\\.) |[§#] ?)";
const ADVERBS = "(?:(?:back|on|now|straight|instead|directly|immediately|ahead|over|again|then) ){0,3}";
const ending = (pattern: string) => new RegExp(`(?:${pattern})$`);

const CERTAIN = ending(`\\bturn(?:ing)? ${ADVERBS}to ${NOUN}?|\\b(?:to|at|see|goto) ${NOUN}|§ ?`);
const DIRECTED = ending(
  `\\b(?:(?:go|going|return|proceed|continue|head|skip|jump|move|flip) ${ADVERBS}(?:to|at)|goto|see) |(?:->|→|=>) ?`,
);
const LOOSE = ending("\\b(?:to|at) (?:the )?");
const LISTED = ending("\\b(?:to|at) (?:the )?|: ?");
const NEXT_IN_LIST = /^ ?(?:\([^()]*\) ?)?,? ?or $/i;
const MOVING = /\b(?:go|going|turn|get|return|continue|proceed|head|leads?|leading|back)\b/;
const SCORE =
  /\b(?:skill|stamina|luck|endurance|willpower|wealth|health|strength|hp|score|points?|gold|coins|total|level|age|damage|attack|defen[cs]e|armou?r|difficulty|roll|dice|count|provisions|up|down|equal)(?: (?:will|now|is|must|back|return|returns|go|goes|rises|falls|drops)){0,3} ?(?:to |at |: ?)$|\d (?:to|at) $/;
/** What follows a section's number, as against a count of something. */
const FREE_STANDING =
  /^ ?(?:$|[^\p{L}\p{N} ])|^ (?:if|otherwise|or|and|instead|to|for|when|unless|but|now|then|where)\b/u;

type Judgement = "link" | "linkIfThere" | "doubt" | "number";

function judge(before: string, after: string, endsItem: boolean): Judgement {
  if (CERTAIN.test(before)) return "link";
  const free = FREE_STANDING.test(after);
  // "Wake up to 55" and "Trade with the count: 9" are choices; "Gold: 9" is a score.
  if (
    endsItem &&
    LISTED.test(before) &&
    SCORE.exec(before)?.index !== 0 &&
    !/\b(?:skill|stamina|luck|endurance|wealth|score|\d) to $/.test(before)
  ) {
    return "link";
  }
  if (SCORE.test(before)) return "number";
  if (DIRECTED.test(before)) return free ? "link" : before.endsWith("see ") ? "number" : "doubt";
  if (!free) return "number";
  if (LOOSE.test(before)) {
    const sentence = before.slice(before.search(/[^.!?]*$/));
    return MOVING.test(sentence) && (!before.endsWith("at ") || / to /.test(sentence)) ? "linkIfThere" : "doubt";
  }
  return (before.endsWith("(") && after.startsWith(")")) || (/: ?$/.test(before) && after === "") ? "doubt" : "number";
}

const wording = (text: string): string => text.replace(/\s+/g, " ").toLowerCase();

function bracketed(name: string, resolve: Resolver): string | undefined {
  if (name.startsWith("/")) return undefined;
  return /^§? ?\d{1,6}$/.test(name)
    ? numberId(name.replace(/\D/g, ""))
    : (resolve(name) ?? /^[a-z\d]+_\w+$/i.exec(name)?.[0]);
}

/** Finds the links that are only worded, and reports the numbers that might be. The wording known is English. */
export function findProseLinks(block: DraftBlock, resolve: Resolver, report: Report): Find[] {
  const text = flatText(block.spans).trimEnd();
  const lineAt = lineCounter(text, block.line);
  const finds: Find[] = [];
  const pattern = new RegExp(CANDIDATE);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [whole, label = "", name] = match;
    const [from, to] = [match.index, match.index + whole.length];
    const line = lineAt(from);
    if (name !== undefined) {
      const target = bracketed(squeeze(name), resolve);
      if (target !== undefined) finds.push({ from, to, line, mark: link(target, squeeze(label)) });
      // Other brackets may hold a worded link: "[turn to 12]".
      else pattern.lastIndex = from + 1;
      continue;
    }
    const reach = Math.max(0, from - REACH.before);
    const before = wording(text.slice(reach, from)).trimStart();
    const after = wording(text.slice(to, to + REACH.after));
    const previous = finds.at(-1)?.to ?? -1;
    const chained =
      previous >= reach && NEXT_IN_LIST.test(wording(text.slice(previous, from))) && FREE_STANDING.test(after);
    const judged = chained ? "linkIfThere" : judge(before, after, block.kind === "item" && /^[.!)]?$/.test(after));
    const id = numberId(whole);
    if (judged === "number" || (judged !== "link" && resolve(id) === undefined)) continue;
    if (judged !== "doubt") finds.push({ from, to, line, mark: link(id) });
    else
      report("maybeLink", line, {
        id,
        text: excerpt(text.slice(Math.max(0, from - 30), to + 12).replaceAll(MARK_SIGN, "…")),
      });
  }
  return finds;
}
