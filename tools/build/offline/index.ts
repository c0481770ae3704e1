// The offline player: one page with all that it needs but a book and its language. And each bundled book, in a copy of it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { extname, join, parse } from "node:path";
import { compile } from "sass";
import { pack } from "../../../src/book/packed.ts";
import { isPicturePath, mapPictures } from "../../../src/book/pictures.ts";
import { readBook } from "../../../src/book/read/read-book.ts";
import type { Casts } from "../../../src/book/cast.ts";
import { editionOf, type Strings, type Supplies, SUPPLIES_PATH } from "../../../src/view/edition/edition.ts";
import { GENERATOR, playablePage, PLAYER_PATH, SLOTS } from "../../../src/view/edition/playable.ts";
import { credits, drawing, readIcons } from "../icons.ts";
import { isTree, languageTags, readLanguage, withFallback } from "../language.ts";
import { noticesFor } from "../notices.ts";
import { inProject, writeInto } from "../paths.ts";
import { FONT_FILE } from "../styles.ts";
import { readCasts } from "./cast.ts";
import { playerScript } from "./script.ts";

const base64 = (...path: string[]): string => readFileSync(inProject(...path), "base64");

const styles = (name: string): string =>
  compile(inProject("styles", `${name}.scss`), { style: "compressed", charset: false }).css;

/** Each language's strings: the groups that the script names, and those from which an edition is made and printed. */
async function languagesFor(script: string): Promise<Record<string, Strings>> {
  const isUsed = (group: string) => ["Cast", "Print"].includes(group) || new RegExp(`SW\\.${group}\\b`).test(script);
  const [english, languages] = [await readLanguage("en"), new Map<string, Strings>()];
  for (const tag of await languageTags()) {
    const { SW } = withFallback(await readLanguage(tag), english);
    languages.set(tag, {
      SW: Object.fromEntries(Object.entries(isTree(SW) ? SW : {}).filter(([group]) => isUsed(group))),
    });
  }
  return Object.fromEntries(languages);
}

async function playerPage(script: string, modules: readonly string[], casts: Casts): Promise<string> {
  if (/<\/script|<!--/i.test(script)) throw new Error("The offline player's script would end its own element.");
  const icons = await readIcons();
  const glyphs = icons.filter(
    ({ name, group }) => group === "glyph" && new RegExp(`["'\`]${name}\\\\?["'\`]`).test(script),
  );
  const fonts: string[] = [];
  const faces = styles("_fonts").replace(FONT_FILE, (_, family: string, file: string) => {
    fonts.push(`node_modules/@fontsource/${family}/`);
    return `url("data:font/woff2;base64,${base64("node_modules/@fontsource", family, "files", file)}")`;
  });
  const masks = glyphs.map(
    (icon) =>
      `.sw [data-glyph="${icon.name}"]{mask-image:url("data:image/svg+xml,${drawing(icon).replaceAll('"', "'").replace(/[<>#]/g, encodeURIComponent)}")}`,
  );
  const portraits = new Set(Object.values(casts).flatMap(({ heroes }) => heroes.map(({ img }) => img)));
  const used = icons.filter(
    (icon) => glyphs.includes(icon) || portraits.has(`data:image/svg+xml;base64,${btoa(drawing(icon))}`),
  );
  const notices = [
    `# Shattered Worlds\n\n${readFileSync(inProject("LICENSE"), "utf8")}`,
    credits(used),
    await noticesFor([...modules, ...fonts]),
  ];
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "style-src 'unsafe-inline'",
    "img-src data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="${SLOTS.lang}">
<head>
<meta charset="utf-8">
${GENERATOR}
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${SLOTS.title}</title>
<link rel="icon" href="data:,">
<style>${faces}</style>
</head>
<body class="sw sw-reader">
<noscript>${SLOTS.noScript}</noscript>
<div id="player" class="window-content"></div>
<div id="announcer" class="sw-announcer" role="status"></div>
<script type="text/plain" id="edition">${SLOTS.edition}</script>
<script type="text/plain" id="book">${SLOTS.book}</script>
<script type="text/plain" id="pictures">${SLOTS.pictures}</script>
<script type="text/plain" id="stock">${pack({ css: styles("offline") + masks.join(""), credits: notices.join("\n") })}</script>
<script>${script}</script>
</body>
</html>
`;
}

function embedded(src: string): string {
  if (!isPicturePath(src)) return src;
  const type = extname(src).slice(1).replace("svg", "svg+xml").replace("jpg", "jpeg");
  return `data:image/${type};base64,${base64("packs/books", src)}`;
}

export async function buildOffline(out: string): Promise<void> {
  const casts = await readCasts();
  const { script, modules } = await playerScript();
  const player = await playerPage(script, modules, casts);
  const supplies: Supplies = { casts, languages: await languagesFor(script) };
  await writeInto(join(out, PLAYER_PATH), player);
  await writeInto(join(out, SUPPLIES_PATH), JSON.stringify(supplies));
  for (const file of (await readdir(inProject("packs/books"))).filter((name) => name.endsWith(".md"))) {
    const { book } = readBook(readFileSync(inProject("packs/books", file)));
    if (!book) throw new Error(`packs/books/${file} cannot be read as a book.`);
    await writeInto(
      join(out, "play", `${parse(file).name}.html`),
      playablePage(player, mapPictures(book, embedded), editionOf(book, supplies)),
    );
  }
}
