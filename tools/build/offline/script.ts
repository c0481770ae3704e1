// The offline player's script, with its templates compiled in.
import { existsSync, readFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import Handlebars from "handlebars";
import { inProject } from "../paths.ts";

const ROOT_TEMPLATE = "offline/player";
const PARTIAL = /\{\{~?> *(?:sw\.([\w-]+)|"(systems\/[\w-]+\/templates\/([\w/-]+)\.hbs)")/g;

/** Only a card in Foundry's chat shows these, so they are left empty. */
const CHAT_ONLY = ["sw.aftermath", "sw.tools"];

const fileOf = (template: string): string => inProject("templates", `${template}.hbs`);

/** The source of the page's template and of every partial that it comes to, by the name that Foundry knows it by. */
function templates(): Map<string, string> {
  const sources = new Map([
    [ROOT_TEMPLATE, readFileSync(fileOf(ROOT_TEMPLATE), "utf8")],
    ...CHAT_ONLY.map((name) => [name, ""] as const),
  ]);
  for (const source of sources.values()) {
    for (const [, short, long, path] of source.matchAll(PARTIAL)) {
      const name = long ?? `sw.${short}`;
      const file = (path ? [path] : [`shared/${short}`, `cards/${short}`]).map(fileOf).find(existsSync);
      if (!file) throw new Error(`The offline player needs the partial ${name}, and there is none.`);
      if (!sources.has(name)) sources.set(name, readFileSync(file, "utf8"));
    }
  }
  return sources;
}

/** Those of Foundry's helpers that the templates use. A template that uses another fails the build. */
const HELPERS = `{
  eq: (a, b) => a === b,
  or: (...values) => values.slice(0, -1).some(Boolean),
  and: (...values) => values.slice(0, -1).every(Boolean),
  not: (value) => !value,
  localize: (key) => localize(key),
}`;

function compile(source: string): string {
  const knownHelpers = Object.fromEntries([...HELPERS.matchAll(/(\w+):/g)].map(([, name = ""]) => [name, true]));
  const compiled: unknown = Handlebars.precompile(source.replace(/\n +/g, "\n"), {
    knownHelpers,
    knownHelpersOnly: true,
    preventIndent: true,
  });
  if (typeof compiled !== "string") throw new Error("Handlebars gave no code.");
  // A third of the code is line numbers for messages, and a fallback for runtimes older than ours.
  return compiled
    .replace(/,"loc":\{"start":\{[^{}]*\},"end":\{[^{}]*\}\}/g, "")
    .replace(/(container\.lookupProperty) \|\| function[^]*?return undefined\s*\}/g, "$1");
}

function templateModule(): string {
  const partials = [...templates()].map(
    ([name, source]) => `${JSON.stringify(name)}: Handlebars.template(${compile(source)})`,
  );
  return `import Handlebars from "handlebars/lib/handlebars.runtime.js";
const partials = { ${partials.join(",\n")} };
export const render = (context, localize) => partials["${ROOT_TEMPLATE}"](context, { partials, helpers: ${HELPERS} });`;
}

const compiledTemplates: Plugin = {
  name: "templates",
  setup(bundler) {
    bundler.onResolve({ filter: /^offline:template$/ }, ({ path }) => ({ path, namespace: "offline" }));
    bundler.onLoad({ filter: /./, namespace: "offline" }, () => ({
      contents: templateModule(),
      resolveDir: inProject(),
    }));
  },
};

/** Gives the script, and the paths of the modules in it. */
export async function playerScript(): Promise<{ script: string; modules: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: inProject(),
    entryPoints: ["src/offline/main.ts"],
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    target: "es2022",
    legalComments: "none",
    write: false,
    metafile: true,
    plugins: [compiledTemplates],
    logLevel: "warning",
  });
  return { script: outputFiles.map(({ text }) => text).join(""), modules: Object.keys(metafile.inputs) };
}
