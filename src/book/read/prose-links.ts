import { excerpt, type Report } from "../findings.ts";
import { link } from "../marks/mark.ts";
import { squeeze } from "../marks/words.ts";
import { type DraftBlock, lineCounter } from "./draft.ts";
import { cueOf, type Mention } from "./habits.ts";
import { continuesList, judge } from "./link-wording.ts";
import { numberId, type Resolver } from "./names.ts";
import { type Find, flatText, MARK_SIGN } from "./spans.ts";

/** How far around a number its wording is read. A fixed reach keeps a long paragraph linear. */
const REACH = { before: 120, after: 24 };

// `[12]`, `[first_room]` and `[text][12]`; or a number that is no part of a word, a decimal, a time or a sum of money.
const CANDIDATE =
  /(?:\[([^[\]\ufdd0]{1,200})\])?\[([^[\]\ufdd0]{1,200})\]|(?<![\p{L}\d_$£€+](?<!º)|\d[.,:/–-])\d{1,6}(?![\p{L}\d_%°]|[.,:/–-]\d|-[a-z]|\.[ºª])/giu;

const wording = (text: string): string => text.replace(/\s+/g, " ").toLowerCase();

/** txt2tags and its kin write `[the words|#sect12]`. */
function wordsFirst(body: string): string[] {
  const [, words, name] = /^(.*)\|#(?:[a-z]+(?=\d+$))?(\S+)$/i.exec(body) ?? [];
  return words === undefined || name === undefined ? [body] : [name, words];
}

function bracketed(name: string, resolve: Resolver): string | undefined {
  if (name.startsWith("/")) return undefined;
  return /^§? ?\d{1,6}$/.test(name)
    ? numberId(name.replace(/\D/g, ""))
    : (resolve(name) ?? /^[a-z\d]+_\w+$/i.exec(name)?.[0]);
}

/** One reading of a book's prose. */
export interface ProseReading {
  readonly resolve: Resolver;
  readonly habits: ReadonlySet<string>;
  /** Every link and doubt is added to these. */
  readonly mentions: Mention[];
}

/** Finds the links that are only worded, and reports the numbers that might be. */
export function findProseLinks(block: DraftBlock, { resolve, habits, mentions }: ProseReading, report: Report): Find[] {
  const text = flatText(block.spans).trimEnd();
  const lineAt = lineCounter(text, block.line);
  const finds: Find[] = [];
  const pattern = new RegExp(CANDIDATE);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [whole, label = "", name] = match;
    const [from, to] = [match.index, match.index + whole.length];
    const line = lineAt(from);
    if (name !== undefined) {
      // A wiki's link has two brackets each side, and any label after a bar.
      const wiki = Number(text[from - 1] === "[" && text[to] === "]" && from > (finds.at(-1)?.to ?? -1));
      const [named = "", words = label] = wiki ? name.replace(/^#/, "").split("|") : wordsFirst(name);
      const target = bracketed(squeeze(named), resolve);
      if (target !== undefined)
        finds.push({ from: from - wiki, to: to + wiki, line, mark: link(target, squeeze(words)) });
      // Other brackets may hold a worded link: "[turn to 12]".
      else pattern.lastIndex = from + 1;
      continue;
    }
    const reach = Math.max(0, from - REACH.before);
    const before = wording(text.slice(reach, from)).trimStart();
    const after = wording(text.slice(to, to + REACH.after));
    const previous = finds.at(-1)?.to ?? -1;
    const chained = previous >= reach && continuesList(wording(text.slice(previous, from)), after);
    const endsItem = block.kind === "item" && /^ ?[.!?;,)]?$/.test(after);
    const own = judge(before, after, { endsItem, beforeCapital: /^\s+\p{Lu}/u.test(text.slice(to, to + 4)) });
    const judged = chained && own !== "link" ? "linkIfThere" : own;
    const id = numberId(whole);
    if (judged === "number" || (judged !== "link" && resolve(id) === undefined)) continue;
    const cue = cueOf(before);
    const isLink = judged !== "doubt" || habits.has(cue);
    mentions.push({ cue, id, isLink });
    if (isLink) finds.push({ from, to, line, mark: link(id) });
    else
      report("maybeLink", line, {
        id,
        text: excerpt(text.slice(Math.max(0, from - 30), to + 12).replaceAll(MARK_SIGN, "…")),
      });
  }
  return finds;
}
