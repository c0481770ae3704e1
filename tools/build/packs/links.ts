// The links in a source's text, checked and made into Foundry's.
import { skillKey } from "../../../src/rules/skill-key.ts";
import { BOOK_VERBS, PLAIN_VERBS, VERBS } from "../../../src/ui/links/patterns.ts";
import { type Catalogue, entryAt } from "./catalogue.ts";
import { pagesOf } from "./chapters.ts";
import type { Source } from "./source.ts";

const KNOWN_VERBS = new Set([...VERBS, ...PLAIN_VERBS, ...BOOK_VERBS]);
const TEST_LINK = /\[\[\/test\s+([^\s\]]+)([^\]]*)/g;
const CAST_LINK = /\[\[\/cast\s+([^\]]+)/g;
const PLACE_LINK = /\[\[\/(scene|handout|print)\s+([^\]]+)/g;
const FOES_LINK = /\[\[\/foes\s+([^\]]+)/g;

/** The UUID for `pack:slug`, or for `pack:slug#page`. */
export function uuidAt(catalogue: Catalogue, href: string, from: Source): string {
  const [reference = "", slug] = href.split("#");
  if (!reference) from.fail(`dead link: there is no page "${href}"`);
  const entry = entryAt(catalogue, reference, from);
  if (slug === undefined) return catalogue.uuidOf(entry);
  const page =
    pagesOf(catalogue, entry).find((one) => one.slug === slug) ?? from.fail(`dead link: there is no page "${href}"`);
  return `${catalogue.uuidOf(entry)}.JournalEntryPage.${page.id}`;
}

function checkTest(catalogue: Catalogue, skill: string, rest: string, from: Source): void {
  const { rulesets } = entryAt(catalogue, `skills:${skill}`, from).source.child("flags").data;
  if (catalogue.game && Array.isArray(rulesets) && !rulesets.includes(catalogue.game))
    from.fail(`dead link: ${catalogue.game} has no skill "${skill}"`);
  for (const living of /living=(\S+)/.exec(rest)?.[1]?.split(",") ?? []) entryAt(catalogue, `livings:${living}`, from);
}

/** A spell is named in words, and its options follow. */
function checkCast({ packs }: Catalogue, body: string, from: Source): void {
  const name = body.replace(/\s+(\w+=|[+-]\d).*/s, "");
  const spells = packs.flatMap(({ entries }) => entries).filter(({ source }) => source.data.type === "spell");
  if (!spells.some(({ source }) => skillKey(source.text("name")) === skillKey(name)))
    from.fail(`dead link: there is no spell or ritual "${name}"`);
}

function foeAt(catalogue: Catalogue, written: string, from: Source): string {
  const [, count = "1", reference = ""] =
    /^(?:(\d+)\s+)?(\S+)$/.exec(written.trim()) ??
    from.fail(`dead link: write the foe "${written.trim()}" as pack:slug`);
  const entry = entryAt(catalogue, reference, from);
  if (entry.pack.type !== "Actor") from.fail(`dead link: ${reference} is not an actor`);
  return `${count} ${catalogue.uuidOf(entry)}`;
}

/** Checks the `[[/commands]]` in a text, and gives the UUID of each foe, scene and page that they name. */
export function withCommands(
  catalogue: Catalogue,
  markdown: string,
  from: Source,
  anchors: ReadonlyMap<string, string>,
): string {
  if (markdown.includes("@UUID[")) from.fail("write links as [label](pack:slug), so that they can be checked");
  if (markdown.includes("{{"))
    from.fail("it has words for each game, so it needs a part for each, and {{both // halves}}");
  for (const [, skill = "", rest = ""] of markdown.matchAll(TEST_LINK)) checkTest(catalogue, skill, rest, from);
  for (const [, body = ""] of markdown.matchAll(CAST_LINK)) checkCast(catalogue, body, from);
  for (const [, verb = ""] of markdown.matchAll(/\[\[\/([^\s\]]*)/g))
    if (!KNOWN_VERBS.has(verb)) from.fail(`dead link: there is no command "/${verb}"`);
  return markdown
    .replace(/\[\[\/[^\]]*\]\](\{[^}]*\})?/g, (link) => link.replace(/\n[> ]*/g, " "))
    .replace(PLACE_LINK, (_, verb: string, href: string) => {
      const uuid = href.startsWith(verb === "scene" ? "map:" : "#") && anchors.get(href);
      return `[[/${verb} ${uuid || from.fail(`dead link: there is no ${verb === "scene" ? "scene" : "page"} "${href}"`)}`;
    })
    .replace(
      FOES_LINK,
      (_, foes: string) =>
        `[[/foes ${foes
          .split(",")
          .map((foe) => foeAt(catalogue, foe, from))
          .join(", ")}`,
    );
}
