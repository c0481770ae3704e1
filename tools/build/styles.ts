import { cp } from "node:fs/promises";
import { join } from "node:path";
import { compile } from "sass";
import { readIcons } from "./icons.ts";
import { inProject, writeInto } from "./paths.ts";

export const FONT_FILE = /url\("fonts\/([a-z-]+)\/([\w-]+\.woff2)"\)/g;

/** Ships just the font files that the styles name, each family with its licence. */
async function copyFonts(css: string, out: string): Promise<void> {
  for (const [, family = "", file = ""] of css.matchAll(FONT_FILE)) {
    await cp(inProject("node_modules/@fontsource", family, "files", file), join(out, "fonts", family, file));
    await cp(inProject("node_modules/@fontsource", family, "LICENSE"), join(out, "fonts", family, "LICENSE"));
  }
}

export async function buildStyles(out: string): Promise<void> {
  const { css } = compile(inProject("styles/main.scss"), { style: "compressed", charset: false });
  const glyphs = (await readIcons())
    .filter(({ group }) => group === "glyph")
    .map(({ name }) => `.sw [data-glyph="${name}"]{mask-image:url("glyphs/${name}.svg")}`);
  await writeInto(join(out, "shattered-worlds.css"), css + glyphs.join(""));
  await copyFonts(css, out);
}
