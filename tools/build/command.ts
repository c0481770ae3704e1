import { join } from "node:path";
import { build } from "esbuild";
import { noticesFor } from "./notices.ts";
import { inProject, writeInto } from "./paths.ts";

// A CommonJS library in the bundle requires Node's own modules. Another imports `createRequire` by that name.
const BANNER = `#!/usr/bin/env node
import { createRequire as bannerRequire } from "node:module";
const require = bannerRequire(import.meta.url);`;

/** Bundles the `shattered-worlds` command into one file, so that installing it installs nothing else. */
export async function buildCommand(out: string): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: inProject(),
    entryPoints: ["src/cli/main.ts"],
    outfile: join(out, "shattered-worlds.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    banner: { js: BANNER },
    metafile: true,
    logLevel: "warning",
  });
  await writeInto(join(out, "THIRD-PARTY.md"), await noticesFor(Object.keys(metafile.inputs)));
}
