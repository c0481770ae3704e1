import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import Handlebars from "handlebars";
import { describe, expect, onTestFinished, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { WORLD_TOKENS } from "../../src/platform/token-art.ts";
import { authorName, readIcons } from "../../tools/build/icons.ts";
import { inProject, writeInto } from "../../tools/build/paths.ts";
import { loadPackage } from "../../tools/table/server/package.ts";
import { endingIn, files, found, manifest, paths, sources, text } from "./archive.ts";

const MOST_BYTES_AT_START = 150_000;

const ours = sources.filter(({ name }) => !name.includes("node_modules"));
const code = ours.map((source) => source.code).join("\n");
const templates = endingIn(".hbs").map(text).join("\n");

/** A search that finds nothing would prove nothing. */
function expectShipped(named) {
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((path) => !paths.includes(path))).toEqual([]);
}

const importsOf = (script, pattern) =>
  found(text(script), pattern).map((target) => posix.join(posix.dirname(script), target));

/** The values of the code's tables whose names end in one of these words, such as `OUTCOME_GLYPHS`. */
const tabled = (words) =>
  found(code, new RegExp(`const \\w*(?:${words})\\b[^=]*= \\{([^}]*)\\}`, "g")).flatMap((table) =>
    found(table, /: "([\w-]+)"/g),
  );

describe("the zip holds every file that is named by", () => {
  test("the manifest", () => {
    const { esmodules, styles, languages, packs, license, readme, background, media } = manifest;
    expectShipped([
      ...esmodules,
      ...styles.map(({ src }) => src),
      ...languages.map(({ path }) => path),
      ...packs.map(({ path }) => `${path}/CURRENT`),
      license,
      readme,
      ...[background, media[0].url, media[0].thumbnail].map((path) => path.replace(`systems/${manifest.id}/`, "")),
    ]);
  });

  test("the styles", () => expectShipped(found(endingIn(".css").map(text).join(), /url\("?(?!"?data:)([^")]+)/g)));

  test("the scripts", () => {
    expectShipped(endingIn(".mjs").flatMap((script) => importsOf(script, /["`](\.\.?\/[\w./-]+\.mjs)["`]/g)));
    const folders = new Set(endingIn(".hbs").map((path) => path.split("/")[1]));
    const named = [
      ...found(code, /(?:templatePath|renderTemplate)\(\s*"([^"]+)"/g),
      ...found(code, /(?<!import\()"([\w-]+\/[\w/-]+)"/g).filter((name) => folders.has(name.split("/")[0])),
    ];
    expectShipped(named.map((name) => `templates/${name}.hbs`));
    const icons = [...found(code, /iconPath\([^()"]*"([\w-]+)"\)/g), ...tabled("ICONS|ARTWORK")];
    expectShipped(WORLD_TOKENS.map((path) => path.replace("systems/shattered-worlds/", "")));
    expectShipped(icons.map((name) => `icons/${name}.svg`));
    expectShipped([...found(code, /glyph: "([\w-]+)"/g), ...tabled("GLYPHS")].map((name) => `glyphs/${name}.svg`));
  });

  test("the templates", () => {
    for (const path of endingIn(".hbs")) expect(() => Handlebars.precompile(text(path)), path).not.toThrow();
    expectShipped(found(templates, /data-glyph="([\w-]+)"/g).map((name) => `glyphs/${name}.svg`));
    const partials = found(templates, /\{\{~?#?> sw\.([\w-]+)/g);
    expectShipped(partials.map((name) => endingIn(`/${name}.hbs`)[0] ?? name));
  });

  test("the packs", async () => {
    const folder = mkdtempSync(join(tmpdir(), "sw-zip-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await Promise.all(paths.map((path) => writeInto(join(folder, path), files[path])));
    const { packs, problems } = await loadPackage(folder);
    expect(problems).toEqual([]);
    expectShipped(found(JSON.stringify([...packs]), /systems\/shattered-worlds\/([\w./-]+)/g));
  });
});

test("the zip holds no template.json and nothing of the practice table or the tests", () => {
  const expected =
    /^(system\.json|LICENSE|README\.md|THIRD-PARTY\.md|shattered-worlds\.\w+(\.map)?|(art|assets|chunks|fonts|glyphs|icons|lang|maps|offline|packs|pictures|play|templates|tokens)\/.+)$/;
  expect(paths.filter((path) => !expected.test(path) || path.endsWith("template.json"))).toEqual([]);
  expect(ours.filter(({ name }) => !/^(\.\.\/)+(src|lang)\//.test(name)).map(({ name }) => name)).toEqual([]);
});

test("the manifest has the project's version, and claims neither an address nor a run in Foundry", () => {
  expect(manifest.version).toBe(project.version);
  expect(manifest).not.toHaveProperty("manifest");
  expect(manifest).not.toHaveProperty("download");
  expect(manifest.compatibility).not.toHaveProperty("verified");
});

test("the package stays under 15 MB, unpacked", () => {
  expect(paths.reduce((sum, path) => sum + files[path].length, 0)).toBeLessThan(15_000_000);
});

test("the script that is loaded at start stays small", () => {
  const loaded = new Set(manifest.esmodules);
  for (const script of loaded) {
    for (const target of importsOf(script, /(?:\bfrom|\bimport)\s*"(\.[^"]+)"/g)) loaded.add(target);
  }
  expect(loaded.size).toBeGreaterThan(manifest.esmodules.length);
  const bytes = [...loaded].reduce((sum, script) => sum + files[script].length, 0);
  expect(bytes).toBeLessThanOrEqual(MOST_BYTES_AT_START);
});

test("bundled code, fonts and icons are credited in the package and in the docs", async () => {
  const docs = readFileSync(inProject("docs/credits.md"), "utf8");
  const libraries = sources.flatMap(({ name }) => found(name, /node_modules\/((?:@[^/]+\/)?[^/]+)/g));
  // One from the scripts, and one that only a worker has.
  expect(libraries).toEqual(expect.arrayContaining(["valibot", "marked"]));
  for (const name of new Set(libraries)) {
    expect(text("THIRD-PARTY.md")).toContain(`## ${name} `);
    expect(docs).toContain(`\`${name}\``);
  }
  for (const font of endingIn(".woff2")) {
    expect(text(posix.join(posix.dirname(font), "LICENSE"))).toContain("SIL Open Font License");
    expect(docs).toContain(`\`fonts/${font.split("/")[1]}\``);
  }
  for (const author of new Set((await readIcons()).map((icon) => authorName(icon.author)))) {
    expect(text("icons/CREDITS.md")).toContain(`Icons made by ${author}:`);
    expect(docs.replace(/\s+/g, " ")).toContain(author);
  }
});
