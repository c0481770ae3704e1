// Chapbook and Snowman, which are Markdown with a little code.
import { C_COMMENT, skipTo, stringsIn } from "./common.ts";
import type { Rule, Scan } from "./scanner.ts";

export const MODIFIER =
  /^\[((?:if(?:always|never)?|else|unless|cont(?:inued?|'d)?|align|after|append|note|n\.b\.|todo|fixme|javascript|css)\b(?:[^[\]\n]|\[\w*\]){0,500})\] *$/;
const VARIABLE = /^ *([\w.$]+) *(?:\((.*)\))? *:(.*)$/;

/** Reads the variables that stand above a line of two hyphens, and moves past them. */
export function readVariables(scan: Scan, first: number): void {
  const end = /^ *-- *$/m.exec(scan.source);
  const lines = scan.source.slice(0, end?.index ?? 0).split("\n");
  const matches = lines.map((line) => (line.trim() === "" ? undefined : VARIABLE.exec(line.slice(0, 500))));
  if (!end || matches.includes(null) || !matches.some(Boolean)) return;
  for (const [at, match] of matches.entries()) {
    if (!match) continue;
    const [[source, name, condition, value], line] = [match, first + at];
    const set = { kind: "set", code: `${name} = ${value}`, source, line } as const;
    if (name?.startsWith("config.")) scan.tree.add({ kind: "unknown", source, line });
    else scan.tree.add(condition ? { kind: "if", line, arms: [{ code: condition, source, line, body: [set] }] } : set);
  }
  scan.at = end.index + end[0].length;
}

function readModifier([source, list = ""]: RegExpExecArray, scan: Scan): void {
  const { tree, line } = scan;
  const modifiers = list.split(";").map((one) => one.trim());
  if (modifiers.includes("else")) return tree.nextArm({ code: null, source, line, body: [] });
  tree.end("if");
  const [, verb, code = ""] = modifiers.flatMap((one) => /^(if|unless) (.*)/i.exec(one) ?? []);
  if (verb)
    tree.begin({
      kind: "if",
      line,
      arms: [{ code: /^if$/i.test(verb) ? code : `!(${code})`, source, line, body: [] }],
    });
  if (!modifiers.some((one) => /^(?:note|n\.b\.|todo|fixme|javascript|css|ifnever)/i.test(one))) return;
  const from = scan.at;
  scan.at = scan.closerAfter(/(?=\n\[[^[\]\n]+\] *(?:\n|$))/, from) ?? scan.source.length;
  if (/^\[javascript/i.test(source)) scan.add({ kind: "unknown", source: source + scan.source.slice(from, scan.at) });
}

function readInsert([source, insert = ""]: RegExpExecArray, scan: Scan): void {
  const option = (name: string) => stringsIn(insert.split(new RegExp(`\\b${name}:`))[1] ?? "")[0];
  const [subject = ""] = stringsIn(insert);
  const target = insert.startsWith("link to:") ? subject : option("passage");
  if (/^[\w.]+$/.test(insert)) scan.add({ kind: "print", code: insert, source });
  else if (insert.startsWith("back link")) scan.add({ kind: "back", label: option("label") ?? "" });
  else if (insert.startsWith("embed passage")) scan.add({ kind: "include", target: subject, source });
  else if (insert.startsWith("embed image") && !/["<>]/.test(subject)) scan.text(`<img src="${subject}">`);
  else if (target) scan.add({ kind: "link", label: option("label") ?? subject, target, setter: "" });
  else {
    scan.add({ kind: "unknown", source });
    if (insert.startsWith("reveal link")) scan.text(option("text") ?? subject);
  }
}

export const CHAPBOOK: readonly Rule[] = [
  { pattern: MODIFIER, read: readModifier },
  { pattern: /\{([a-z_][^{}\n]{0,2000})\}/, read: readInsert },
];

export const SNOWMAN: readonly Rule[] = [
  {
    pattern: /<%/,
    read([opener], scan) {
      const from = scan.at;
      skipTo(/%>/, scan, opener);
      const source = opener + scan.source.slice(from, scan.at);
      const targets = /story\.(?:show|render)\(/.test(source)
        ? stringsIn(source).filter((name) => scan.names.has(name))
        : [];
      scan.add({ kind: "unknown", source });
      for (const target of targets) scan.add({ kind: "link", label: "", target, setter: "" });
    },
  },
  C_COMMENT,
  { pattern: /^\/\/[^\n]*/, read: () => {} },
];
