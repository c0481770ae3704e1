// SugarCube, and the Twine 1 formats that it grew from: `<<macro>>` and TiddlyWiki's mark-up.
import { escapeHtml } from "../../html-text.ts";
import { squeeze } from "../../marks/words.ts";
import { C_COMMENT, divide, emphasis, LINK, literalOf, skipTo, stringsIn, targetsIn, verbatimTo } from "./common.ts";
import { type Rule, type Scan, STRING } from "./scanner.ts";

const SIGNS = new RegExp(`${STRING.source}|\\[\\[[^\\n]{0,500}?\\]\\]|>>|<<`, "g");
const ARGUMENT = new RegExp(`${STRING.source}|\\[[<>]?img\\[.{0,1000}?\\]\\]|${LINK.source}|\\S+`, "g");
const PICTURE = /\[[<>]?img\[([^[\]\n]{1,100000})\](?:\[([^[\]\n]{0,500})\])?(?:\[([^[\]\n]{0,500})\])?\]/;

const ROW = /^\|[^\n]+\|[hf]? *(?:\n|$)/;
const LONGEST_ROW = 2000;

/** Macros that change only how or when their contents appear. */
const STYLES =
  /^(?:timed|next|repeat|stop|type|replace|append|prepend|remove|(?:add|remove|toggle)class|capture|done|do|redo|cont)$/;
const BUTTONS = /^(?:link|button|click|linkreplace|linkappend|linkprepend)$/;
const CODE = /^(?:script|widget|comment)$/;

/** Gives what to do at the macro's closing tag, if anything. */
type Reader = (code: string, source: string, scan: Scan) => (() => void) | void;

export const argumentsOf = (code: string): string[] => code.match(ARGUMENT) ?? [];

const beginIf: Reader = (code, source, { tree, line }) => {
  tree.begin({ kind: "if", line, arms: [{ code, source, line, body: [] }] });
  return () => tree.end("if");
};

const within =
  (depth: keyof Scan["depth"]): Reader =>
  (_code, _source, scan) => {
    scan.deepen(depth, 1);
    return () => scan.deepen(depth, -1);
  };

const readButton: Reader = (code, source, scan) => {
  const [first = "", second] = argumentsOf(code);
  const [picture, linked] = [PICTURE.exec(first), new RegExp(`^${LINK.source}`).exec(first)];
  const [label, named] = picture ? ["", picture[2]] : linked ? divide(linked[1] ?? "") : [literalOf(first) ?? first];
  const target = /^<<link(?:replace|append|prepend)/i.test(source) ? undefined : (named ?? second);
  scan.tree.begin({ kind: "button", line: scan.line, label, shown: true, body: [] });
  return () => {
    if (linked?.[2]) scan.add({ kind: "set", code: linked[2], source });
    if (target?.includes("previous()") || target === "$return") scan.add({ kind: "back", label: "" });
    else if (target)
      scan.add({
        kind: "goto",
        targets: /^[\p{L}\d][^()]*$/u.test(target) ? [squeeze(target)] : targetsIn(target, scan),
        source,
      });
    scan.tree.end("button");
  };
};

const readLinks: Reader = (code, source, scan) => {
  const parts = argumentsOf(code);
  const labelled = /^<<choice/i.test(source) && parts.length === 2;
  for (const part of labelled ? parts.slice(0, 1) : parts) {
    const [, body = literalOf(part) ?? part, setter = ""] = LINK.exec(part) ?? [];
    const [label, target] = divide(body);
    scan.add({ kind: "link", label: (labelled && literalOf(parts[1] ?? "")) || label, target, setter });
    if (!labelled && parts.length > 1) scan.text("<br>");
  }
};

const readBack: Reader = (code, source, scan) => {
  if (LINK.test(code)) return readLinks(code, source, scan);
  scan.add({ kind: "back", label: literalOf(code) ?? "" });
};

const set: Reader = (code, source, scan) => scan.add({ kind: "set", code, source });
const print: Reader = (code, source, scan) => scan.add({ kind: "print", code, source });
const include: Reader = (code, source, scan) =>
  scan.add({ kind: "include", target: targetsIn(argumentsOf(code)[0] ?? "", scan)[0] ?? "", source });
const arm = (scan: Scan, code: string | null, source: string) =>
  scan.tree.nextArm({ code, source, line: scan.line, body: [] });

const READERS: Readonly<Record<string, Reader>> = {
  if: beginIf,
  elseif: (code, source, scan) => arm(scan, code, source),
  else: (code, source, scan) => arm(scan, code.trim() === "" ? null : code.replace(/^\s*if\b/, ""), source),
  for: (_, source, scan) => beginIf("…", source, scan),
  switch: (_, source, scan) => beginIf("false", source, scan),
  case(code, source, scan) {
    const subject = scan.closers.findLast(({ name }) => name === "switch")?.code ?? "…";
    arm(
      scan,
      argumentsOf(code)
        .map((value) => `(${subject}) is ${value}`)
        .join(" or "),
      source,
    );
  },
  default: (_, source, scan) => arm(scan, null, source),
  set,
  run(code, source, scan) {
    const played = /^\s*Engine\.play\(([^()]*)\);?\s*$/.exec(code)?.[1];
    return played ? scan.add({ kind: "goto", targets: targetsIn(played, scan), source }) : set(code, source, scan);
  },
  remember: set,
  unset: (code, source, scan) => set(code.replace(/[$_][\w.]+/g, "$& to false"), source, scan),
  print,
  "=": print,
  "-": print,
  include,
  display: include,
  goto: (code, source, scan) =>
    scan.add(
      code.includes("previous()")
        ? { kind: "back", label: "" }
        : { kind: "goto", targets: targetsIn(code, scan), source },
    ),
  choice: readLinks,
  actions: readLinks,
  back: readBack,
  return: readBack,
  br: (_code, _source, scan) => scan.text("<br>"),
  nobr: within("joined"),
  silent: within("silent"),
  silently: within("silent"),
};

const MOST_OPEN = 100;

function closeMacro(name: string, scan: Scan): void {
  const at = scan.closers.findLastIndex((open) => open.name === name);
  if (at >= 0) for (const open of scan.closers.splice(at).reverse()) open.close();
}

/** An author's own macro is a link if it holds one, or names a passage after some words to click. */
function linkInOwnMacro(name: string, code: string, scan: Scan): [label: string, target: string] {
  const [, body] = LINK.exec(code) ?? [];
  if (body) return divide(body);
  const strings = stringsIn(code);
  const at = strings.findLastIndex((one) => scan.names.has(one));
  if (at < 0 || (at === 0 && !/link|go|button/.test(name))) return ["", ""];
  return [strings.slice(0, at).find((one) => !one.startsWith("$")) ?? "", strings[at] ?? ""];
}

function readMacro([, written = ""]: RegExpExecArray, scan: Scan): void {
  const closed = scan.takeCode(SIGNS, (sign) => (sign === "<<" ? null : sign === ">>"));
  const code = closed ?? scan.take(/[^\n>]*>{0,2}/y)?.[0] ?? "";
  const [name, source] = [closed === null ? "" : written.toLowerCase(), `<<${written}${code}>>`];
  if (/^(?:\/|end)/.test(name)) return closeMacro(name.replace(/^(?:\/|end)/, ""), scan);
  const reader = BUTTONS.test(name) ? readButton : Object.hasOwn(READERS, name) ? READERS[name] : undefined;
  const close = reader?.(code, source, scan);
  // Twine 1's <<button [[Go]]>> has no closing tag.
  const unpaired = BUTTONS.test(name) && scan.closerAfter(new RegExp(`<<(?:/|end)${name}`), scan.at) === null;
  if (close && (unpaired || scan.closers.length >= MOST_OPEN)) close();
  else if (close) scan.closers.push({ name, code, close });
  if (reader || STYLES.test(name)) return;
  const from = scan.at;
  if (CODE.test(name)) skipTo(new RegExp(`<<(?:/|end)${name}>>`), scan, source);
  // Twine 1 includes a passage by its name alone.
  if (scan.names.has(written)) return scan.add({ kind: "include", target: written, source });
  scan.add({ kind: "unknown", source: source + scan.source.slice(from, scan.at) });
  const [label, target] = linkInOwnMacro(name, code, scan);
  if (target) scan.add({ kind: "link", label, target, setter: "" });
}

function readPicture([, inner = "", target = "", setter = ""]: RegExpExecArray, scan: Scan): void {
  const [words, source] = divide(inner);
  const label = words === inner ? "" : words;
  scan.text(`<img src="${escapeHtml(source)}" alt="${escapeHtml(label)}">`);
  if (target) scan.add({ kind: "link", label, target: squeeze(target), setter });
}

/** A table is lines that begin and end with a bar. It is written as HTML, since its first row need not be a head. */
function readBar([bar]: RegExpExecArray, scan: Scan): string {
  const { source, styles } = scan;
  const from = scan.at - bar.length;
  if (from === 0 || source[from - 1] === "\n") {
    if (!ROW.test(source.slice(from, from + LONGEST_ROW))) return bar;
    const opening = styles.has("|") ? "" : "<table>";
    styles.add("|");
    return `${opening}<tr><td>`;
  }
  if (!styles.has("|")) return bar;
  if (!scan.take(/[hf]? *$/my)) return "<td>";
  if (ROW.test(source.slice(scan.at + 1, scan.at + 1 + LONGEST_ROW))) return "</td>";
  styles.delete("|");
  return "</table>";
}

export const SUGARCUBE: readonly Rule[] = [
  { pattern: /<<(\/?[a-z][\w-]{0,60}|[=-])/, early: true, read: readMacro },
  { pattern: PICTURE, read: readPicture },
  // A story that names no format may have Harlowe's `|name>[hook]` too.
  { pattern: /\|(?!\w{1,60}[>)]\[)!?/, read: readBar },
  C_COMMENT,
  { pattern: /\/%/, read: ([opener], scan) => skipTo(/%\//, scan, opener) },
  { pattern: /"""/, read: (_, scan) => verbatimTo(/"""/, scan) },
  { pattern: /<nowiki>/, early: true, read: (_, scan) => verbatimTo(/<\/nowiki>/, scan) },
  { pattern: /\{\{\{/, read: (_, scan) => verbatimTo(/\}\}\}/, scan) },
  {
    pattern: /@@/,
    read(_, scan) {
      if (scan.styles.delete("@@")) return;
      scan.styles.add("@@");
      scan.take(
        /(?: ?(?:[.#][\w.#-]{1,200}|[a-z-]{1,40} ?:[^;@\n]{1,200}|[a-z-]{1,40}\([^()\n]{1,100}\):?)(?:;|(?<=:))){1,20}/iy,
      );
    },
  },
  { pattern: /_{3,}|={3,}/, read: ([line]) => line },
  emphasis(/__/, "em"),
  emphasis(/==/, ""),
  { pattern: /^ {0,40}(!{1,6})(?=[^!\n[]|\[\[)/, read: ([, marks = ""]) => `${"#".repeat(marks.length)} ` },
  // A line with a second asterisk was more likely meant as Markdown's emphasis.
  { pattern: /^ {0,40}\*{1,5}(?=[^*\n]{1,500}$)/, read: () => "- " },
  // What a macro holds begins as a line does.
  { pattern: /(?<=>>)(?:\*{1,5} |\\(?! {0,20}(?:\n|$)))/, read: () => {} },
  { pattern: /^<<< *$/, read: () => {} },
  { pattern: /\$\$/, read: () => "$" },
  {
    pattern:
      /\$[a-z]\w*(?:\.[a-z]\w*|\[[^[\]\n]{1,60}\]){0,9}|(?<![\w\\])_[a-z][a-z\d]*(?:\.[a-z]\w*){0,9}(?!\w)(?![^\n]{0,300}_)/,
    read: ([code], scan) => scan.add({ kind: "print", code, source: code }),
  },
];
