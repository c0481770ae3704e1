// SugarCube's widgets are mark-up with a name. Each use is replaced by that mark-up before a passage is read.
import { literalOf } from "./common.ts";
import { argumentsOf } from "./sugarcube.ts";

/** A container's mark-up goes before and after its contents. Any other widget's is all `before`. */
interface Widget {
  readonly before: string;
  readonly after: string;
}

// What is never closed runs to the end, which keeps each search linear.
const DEFINITION = /<<widget\s+["']?([\w-]+)[^<>]*>>([^]*?)(?:<<(?:\/|end)widget>>|$)/g;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/%[^]*?(?:%\/|$)|<!--[^]*?(?:-->|$)/g;
const MACRO_OR_TAG = /(<<[^]*?(?:>>|$)|<[a-z][^<>]*>)/i;
const USE = /<<(\/?)([\w-]*)([^]*?)(?:>>|$)/g;

const CONTENTS = /<<(?:print|[=-]) ?_contents>>|_contents\b/;
const ARGUMENT = /[_$]args(?:\[(\d{1,2})\]|\.length)/g;

const DEEPEST = 4;
/** In characters, for the whole story, so that a small file cannot make a vast book. */
const ROOM = 2 ** 22;

/** Changes the macros and tags in one way, and the text between them in another. */
const mapParts = (markup: string, text: (part: string) => string, code: (part: string) => string): string =>
  markup
    .split(MACRO_OR_TAG)
    .map((part, at) => (at % 2 === 0 ? text(part) : code(part)))
    .join("");

/** On one line, so that the lines of the passage that uses it keep their numbers. */
function onOneLine(markup: string, joined: boolean): string {
  const lineEnd = joined || markup.includes("<<nobr>>") ? " " : "<br>";
  const lines = markup.replace(COMMENT, "").replace(/\\ {0,20}\n|\n {0,40}\\|\\$/g, "");
  return mapParts(
    lines.replace(/^ {0,40}(?:\*{1,5} |!{1,6})/gm, "").trim(),
    (text) => text.replaceAll("\n", lineEnd),
    (code) => code.replaceAll("\n", " "),
  );
}

/** An argument as an expression: a bare word is a string. */
const asCode = (argument = "undefined"): string =>
  /^\p{L}/u.test(argument) && !/^(?:true|false|null|undefined)$/.test(argument)
    ? JSON.stringify(argument)
    : argument.replace(/^`(.*)`$/, "($1)");

const asText = (argument = ""): string => literalOf(argument) ?? argument;

export class Widgets {
  /** Some use was left as it was, so the widgets may do more than the passages show. */
  incomplete = false;
  private readonly known = new Map<string, Widget>();
  private room = ROOM;

  /** `joined` is true for a passage whose line ends are spaces. */
  define(source: string, joined: boolean): void {
    for (const [, name = "", body = ""] of source.matchAll(DEFINITION)) {
      const [before = "", ...rest] = onOneLine(body, joined).split(CONTENTS);
      const isInCode = before.lastIndexOf("<<") > before.lastIndexOf(">>");
      if (isInCode || rest.length > 1) this.incomplete = true;
      else this.known.set(name, { before, after: rest.join("") });
    }
  }

  expand(markup: string, depth = 0): string {
    if (this.known.size === 0) return markup;
    const open = new Map<string, string[][]>();
    return markup.replace(USE, (use, closing: string, name: string, code: string) => {
      const widget = this.known.get(name);
      if (!widget) return use;
      const uses = open.get(name) ?? [];
      const given = closing ? (uses.pop() ?? []) : argumentsOf(code.replaceAll("\n", " "));
      if (!closing) uses.push(given);
      open.set(name, uses);
      const body = closing ? widget.after : widget.before;
      this.room -= body.length;
      const filled = depth < DEEPEST && this.room > 0 ? this.withArguments(body, given) : null;
      this.incomplete ||= filled === null;
      return filled === null ? use : this.expand(filled, depth + 1) + "\\\n".repeat(use.split("\n").length - 1);
    });
  }

  private withArguments(body: string, given: readonly string[]): string {
    const filledBy = (write: (argument?: string) => string) => (part: string) =>
      part.replace(ARGUMENT, (_, index?: string) => {
        const text = index === undefined ? String(given.length) : write(given[Number(index)]);
        return (this.room -= text.length) > 0 ? text : "";
      });
    return mapParts(body, filledBy(asText), (part) => filledBy(part.startsWith("<<") ? asCode : asText)(part));
  }
}
