// Markdown's reference links: `[words][name]`, with `[name]: address` anywhere in the file.
import { MARK_PATTERN } from "../marks/parse.ts";
import { squeeze } from "../marks/words.ts";

/** The address must look like one, since "[Guard]: Halt!" is a line of a story. Authors also use these as comments. */
const DEFINITION =
  /^ {0,3}\[([^[\]\n]{1,200})\]: *(<[^<>\n]*>|(?:#|\.{0,2}\/|[a-z]+:\/\/|data:)\S*|[\w/.%-]+\.[a-z\d]{2,4})(?: *["'(].*["')])? *$/gim;
const USE = new RegExp(
  String.raw`${MARK_PATTERN.source}|\\.|\[([^[\]\n]{0,500})\](?:\[([^[\]\n]{0,200})\])?(?!\()`,
  "g",
);

const keyOf = (name: string): string => squeeze(name).toLowerCase();

/** Writes each reference link out in place, and blanks the definitions, since sections are parsed one at a time. */
export function withReferencesInline(text: string): string {
  if (!text.includes("]:")) return text;
  const addresses = new Map<string, string>();
  const rest = text.replace(DEFINITION, (_, name: string, written: string) => {
    const address = written.replace(/^<|>$/g, "").replace(/[ ()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    if (address.length > 1 && !addresses.has(keyOf(name))) addresses.set(keyOf(name), address);
    return "";
  });
  // A long address that is used very often must not make the text grow without bound.
  let room = text.length + 2 ** 20;
  return rest.replace(USE, (whole, _body, _label, words?: string, name?: string) => {
    const address = words === undefined ? undefined : addresses.get(keyOf(name || words));
    return address === undefined || (room -= address.length) < 0 ? whole : `[${words}](${address})`;
  });
}
