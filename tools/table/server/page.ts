import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Data } from "../common/objects.ts";
import type { Boot } from "../common/protocol.ts";
import { escapeHTML } from "../common/utils.ts";
import type { BuiltPackage } from "./package.ts";

const clientFile = (name: string): string => fileURLToPath(new URL(`../client/${name}`, import.meta.url));

async function styles(...names: string[]): Promise<string> {
  return (await Promise.all(names.map((name) => readFile(clientFile(`styles/${name}.css`), "utf8")))).join("\n");
}

async function bundleClient(): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    entryPoints: [clientFile("main.ts")],
    bundle: true,
    format: "esm",
    target: "es2023",
    keepNames: true,
    minifySyntax: true,
    write: false,
    logLevel: "silent",
    alias: { handlebars: "handlebars/dist/cjs/handlebars.js" },
    absWorkingDir: clientFile("."),
  });
  return new Map([
    ["/table/client.js", outputFiles[0]?.text ?? ""],
    ["/table/shell.css", await styles("page", "chat", "windows")],
    ["/table/tabletop.css", await readFile(clientFile("tabletop/tabletop.css"), "utf8")],
    ["/table/core.css", await styles("core")],
  ]);
}

let bundled: Promise<Map<string, string>> | undefined;

/** The table's own script and styles by address, bundled once per process. */
export const clientFiles = (): Promise<Map<string, string>> => (bundled ??= bundleClient());

/** Stands in for the few images of Foundry's that documents use by default. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<rect width="64" height="64" rx="8" fill="#6b6f7b"/><path d="M32 14 50 32 32 50 14 32z" fill="#d9dbe1"/></svg>`;

const indexEntry = ({ _id, name, type, img, folder, sort }: Data): Data => ({ _id, name, type, img, folder, sort });

/** Layer order is after foundryvtt/foundryvtt#6842: a system's styles beat core's whatever their specificity. */
export function gamePage(
  { manifest, packs, problems }: BuiltPackage,
  prefix: string,
  coreCss: boolean,
  compiled: boolean,
): string {
  const indexes = [...packs].map(
    ([name, { documents, folders }]) => [name, { index: documents.map(indexEntry), folders }] as const,
  );
  const boot: Boot = { manifest, prefix, problems, packs: Object.fromEntries(indexes) };
  const imports = (manifest.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "systems/${manifest.id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  const scripts = (manifest.esmodules ?? []).map(
    (path) => `<link rel="modulepreload" href="systems/${manifest.id}/${path}">`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(manifest.title)}: practice table</title>
<link rel="icon" href="data:,">
<style>
@layer reset, variables, elements, blocks, applications, compatibility, system, modules;
@import "table/shell.css";
@import "table/tabletop.css";
${coreCss ? '@import "table/core.css" layer(elements);' : ""}
${imports.join("\n")}
</style>
<script id="boot" type="application/json">${JSON.stringify(boot).replaceAll("<", "\\u003c")}</script>
${compiled ? '<script src="table/templates.js"></script>' : ""}
<script type="module" src="table/client.js"></script>
${scripts.join("\n")}
</head>
<body class="vtt game system-${manifest.id}"></body>
</html>`;
}
