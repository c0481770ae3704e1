import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { findDataFolder } from "./data-folder.ts";
import { EXIT, Failure, type Host, messageOf } from "./host.ts";
import { fieldOf } from "./package-root.ts";

const ID = "shattered-worlds";

/** Whatever is in our place must be an earlier install. A link is only ever replaced, so what it leads to is safe. */
function requireReplaceable(target: string): void {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found || found.isSymbolicLink()) return;
  const refuse = (reason: string) =>
    new Failure(`${target} ${reason}, so it was left alone. Move it away and try again.`);
  if (!found.isDirectory()) throw refuse("is a file");
  if ([".git", "package.json"].some((name) => existsSync(join(target, name)))) throw refuse("is a source checkout");
  if (readdirSync(target).length > 0 && fieldOf(join(target, "system.json"), "id") !== ID)
    throw refuse("is not an install of this system");
}

/**
 * Copies beside the target, then swaps by renaming, which cannot stop half way. The copy is a level down in a folder
 * with no manifest, so that Foundry would not take it for a system if a power cut left it there.
 */
function replace(target: string, make: (path: string) => void, complain: Host["complain"]): void {
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(join(dirname(target), `.${ID}-`));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  const there = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  try {
    make(fresh);
    if (there(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    // Should this fail too, its error names where the old install is, and the scratch folder is kept.
    if (there(old)) renameSync(old, target);
    rmSync(scratch, { recursive: true, force: true });
    throw new Failure(`Nothing was changed: ${messageOf(error)}\nIf Foundry is running, close it and try again.`);
  }
  try {
    rmSync(scratch, { recursive: true });
  } catch (error) {
    complain(`The old version is still in ${scratch}, which you can delete: ${messageOf(error)}`);
  }
}

export function install(given: string | undefined, host: Host): number {
  const source = join(host.root, "dist");
  const version = fieldOf(join(source, "system.json"), "version");
  if (!version) throw new Failure(`There is no built system in ${source}. Run "npm run build" first.`);
  const target = join(findDataFolder(given, host), "systems", ID);
  try {
    requireReplaceable(target);
    const wasLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
    replace(target, (path) => cpSync(source, path, { recursive: true, dereference: true }), host.complain);
    if (wasLink) host.print("A link was in its place. The link was replaced, and what it led to was not touched.");
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure(`The system could not be installed in ${target}: ${messageOf(error)}`);
  }
  host.print(`Installed Shattered Worlds ${version} in ${target}. Restart Foundry to use it.`);
  return EXIT.fine;
}

/** Puts a link to a build where the system would be installed, and gives the link's path. */
export function linkInstall(build: string, data: string, host: Host): string {
  const target = join(data, "systems", ID);
  requireReplaceable(target);
  // Windows lets any user make a junction; elsewhere this is an ordinary link.
  replace(target, (path) => symlinkSync(build, path, "junction"), host.complain);
  return target;
}
