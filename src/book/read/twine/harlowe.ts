// Harlowe: `(macro: …)` and the `[hook]` that it governs.
import { escapeMarkdown } from "../inline.ts";
import { LINK, literalOf, stringsIn, targetsIn, verbatimTo } from "./common.ts";
import { type Rule, type Scan, STRING } from "./scanner.ts";

interface Macro {
  /** In lower case, without hyphens, as Harlowe reads it. */
  readonly name: string;
  readonly code: string;
  readonly source: string;
}

/** Macros that change only how their hook looks, or when it appears. */
const STYLES =
  /^(?:align|box|floatbox|font|css|text(?:colou?r|style|size|rotate[xyz]?|indent)|colou?r|size|bg|background|b(?:4|orde)r\w*|cornerradius|opacity|hoverstyle|(?:char|line|link)style|t(?:8|ransitio)n\w*|enchant(?:in)?|change|hook|collapse|verbatim|hidden|show|hide|live|after|stop|more|replace|append|prepend|animate|button|action|scroll)$/;
const BUTTONS =
  /^(?:link(?:reveal|repeat|replace|rerun|append)?|(?:click|mouseover|mouseout)(?:replace|append|prepend|rerun)?)$/;
const LINKS = /^(?:link(?:reveal)?|click|mouseover|mouseout)goto$/;

const SIGNS = new RegExp(`${STRING.source}|[(),]`, "g");
const STRING_FIRST = /^\s*["']/;
const MACRO = /\(([a-z][\w-]{0,40}):(?!\/\/)/;
const NEXT_MACRO = new RegExp(`(?:\\s{0,40}\\+\\s{0,40}| ?)(?:\\$\\w+\\s{0,40}\\+\\s{0,40})?${MACRO.source}`, "yi");
const HOOK = /(?:\|\w{1,60}[>)])?\[(?:=+)?/;
const ATTACHED_LINK = new RegExp(`\\s{0,40}(?!\\[{3})(?=${LINK.source})`, "y");
const ATTACHED_HOOK = new RegExp(`(?:\\s{0,40}\\+\\s{0,40}\\$\\w+)?[\\s\\\\]{0,40}${HOOK.source}`, "y");

/** A macro's arguments, which are divided by the commas that are outside brackets and strings. */
function argumentsOf(code: string): string[] {
  const found: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: sign, index } of code.matchAll(new RegExp(SIGNS))) {
    depth += sign === "(" ? 1 : sign === ")" ? -1 : 0;
    if (sign !== "," || depth > 0) continue;
    found.push(code.slice(from, index));
    from = index + 1;
  }
  return [...found, code.slice(from)].filter((part) => part.trim() !== "");
}

function takeMacro(written: string, scan: Scan): Macro {
  let depth = 1;
  const closed = scan.takeCode(SIGNS, (sign) => (depth += sign === "(" ? 1 : sign === ")" ? -1 : 0) === 0);
  const code = closed ?? scan.take(/[^\n)]*\)?/y)?.[0] ?? "";
  const name = closed === null ? "" : written.toLowerCase().replace(/[-_]/g, "");
  return { name, code, source: `(${written}:${code})` };
}

const labelOf = (code = ""): string => literalOf(code) ?? stringsIn(code).join(" ");

/** Begins what a changer governs, and gives the way to end it. Null for a macro that is not such a changer. */
function beginChanger({ name, code, source }: Macro, scan: Scan): (() => void) | null {
  const { tree, line } = scan;
  if (BUTTONS.test(name)) {
    tree.begin({
      kind: "button",
      line,
      label: labelOf(argumentsOf(code)[0]),
      shown: name.startsWith("link"),
      body: [],
    });
    return () => tree.end("button");
  }
  const condition = name === "unless" ? `not (${code})` : /^(?:for|loop)$/.test(name) ? "…" : code;
  if (/^(?:if|unless|for|loop|event)$/.test(name))
    tree.begin({ kind: "if", line, arms: [{ code: condition, source, line, body: [] }] });
  else if (name === "else" || name === "elseif")
    tree.resume({ code: name === "else" ? null : code, source, line, body: [] });
  else return null;
  return () => tree.end("if");
}

function command({ name, code, source }: Macro, scan: Scan): void {
  const [first = "", second] = LINKS.test(name) || /^(?:link|cycling|seq|either)/.test(name) ? argumentsOf(code) : [];
  if (name === "set" || name === "put") scan.add({ kind: "set", code, source });
  else if (name === "print") scan.add({ kind: "print", code, source });
  else if ((name === "dialog" || name === "alert") && STRING_FIRST.test(code)) {
    scan.text("<br>");
    scan.add({ kind: "print", code: argumentsOf(code)[0] ?? "", source });
    scan.text("<br>");
  } else if (name === "display") scan.add({ kind: "include", target: literalOf(code) ?? "", source });
  else if (name === "goto" || name === "redirect") scan.add({ kind: "goto", targets: targetsIn(code, scan), source });
  else if (name === "undo" || name === "linkundo") scan.add({ kind: "back", label: labelOf(first) });
  else if (name === "linkshow") scan.text(labelOf(first));
  else if (LINKS.test(name)) {
    scan.tree.begin({ kind: "button", line: scan.line, label: labelOf(first), shown: true, body: [] });
    const goes = /\(history:/i.test(second ?? "") ? null : targetsIn(second ?? first, scan);
    scan.add(goes ? { kind: "goto", targets: goes, source } : { kind: "back", label: "" });
    scan.tree.end("button");
  } else if (!STYLES.test(name)) {
    scan.add({ kind: "unknown", source });
    // Of words that are picked by chance or by clicking, the first will do.
    if (/^(?:either|cyclinglink|seqlink)$/.test(name)) scan.text(escapeMarkdown(stringsIn(code)[0] ?? ""));
  }
}

const MOST_CHANGERS = 12;

function readMacros([, written = ""]: RegExpExecArray, scan: Scan): void {
  const ends: (() => void)[] = [];
  for (let name: string | undefined = written; name !== undefined;) {
    const macro = takeMacro(name, scan);
    const end = beginChanger(macro, scan);
    if (end) ends.unshift(end);
    else command(macro, scan);
    if (!end && !STYLES.test(macro.name) && ends.length === 0) return;
    name = ends.length < MOST_CHANGERS ? scan.take(NEXT_MACRO)?.[1] : undefined;
  }
  const close = () => ends.forEach((end) => end());
  // A link is a hook too, and closes itself.
  if (scan.take(ATTACHED_LINK)) scan.afterNext = close;
  else if (scan.take(ATTACHED_HOOK)) scan.closers.push({ name: "hook", close });
  else close();
}

const openHook = (_: unknown, scan: Scan): void => void scan.closers.push({ name: "hook", close: () => {} });

export const HARLOWE: readonly Rule[] = [
  { pattern: MACRO, read: readMacros },
  { pattern: /\[(?=\[\[)/, early: true, read: openHook },
  { pattern: /`+/, read: ([ticks], scan) => verbatimTo(new RegExp(ticks.slice(0, 5)), scan) },
  {
    pattern: new RegExp(`(?:\\$[a-z]\\w*(?=\\[))?${HOOK.source}`),
    read: openHook,
  },
  { pattern: /\](?:[<(]\w{1,60}\|)?/, read: (_, scan) => scan.closers.pop()?.close() },
  { pattern: /\{=*/, read: (_, scan) => scan.deepen("joined", 1) },
  { pattern: /\}/, read: (_, scan) => scan.deepen("joined", -1) },
  // Aligners and columns.
  { pattern: /^ {0,40}(?:=+><=+|<?==+>|<==+|=+\|+=*|\|+=+\|?) *$/, read: () => {} },
  { pattern: /^ {0,40}(#{1,6})(?=[^ #\n])/, read: ([, hashes]) => `${hashes} ` },
  { pattern: /^ {0,40}(?:\*{2,5}|(?:0\.){1,5}) /, read: () => "- " },
  {
    pattern: /\$[a-z]\w*(?:'s (?:\d+(?:st|nd|rd|th)|last|length))?|(?<![\w\\])_[a-z][a-z\d]*(?![\w])(?![^\n]{0,300}_)/,
    read: ([code], scan) => scan.add({ kind: "print", code, source: code }),
  },
];
