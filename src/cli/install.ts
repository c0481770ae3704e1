import { cpSync, existsSync, lstatSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { findDataFolder } from "./data-folder.ts";
import { EXIT, Failure, type Host } from "./host.ts";
import { fieldOf } from "./package-root.ts";
import { causeOf, clearInterrupted, replaceFolder } from "./replace-folder.ts";
import { isNewer } from "./versions.ts";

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

export function install(given: string | undefined, host: Host, mayDowngrade = false): number {
  const source = join(host.root, "dist");
  const version = fieldOf(join(source, "system.json"), "version");
  if (!version) throw new Failure(`There is no built system in ${source}. Run "npm run build" first.`);
  const target = join(findDataFolder(given, host), "systems", ID);
  let present: string | undefined;
  try {
    clearInterrupted(target, host.complain);
    requireReplaceable(target);
    present = fieldOf(join(target, "system.json"), "version");
    if (present && isNewer(present, version) && !mayDowngrade) {
      throw new Failure(
        `${target} holds ${present}, which is newer than ${version}, so it was left alone. ` +
          "Add --downgrade to replace it. An older version may refuse to change worlds that the newer one saved.",
      );
    }
    const wasLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
    replaceFolder(target, (path) => cpSync(source, path, { recursive: true, dereference: true }), host.complain);
    if (wasLink) host.print("A link was in its place. The link was replaced, and what it led to was not touched.");
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure(`The system could not be installed in ${target}: ${causeOf(error)}`);
  }
  const replaced = present && present !== version ? `, in place of ${present}` : "";
  host.print(`Installed Shattered Worlds ${version} in ${target}${replaced}. Restart Foundry to use it.`);
  return EXIT.fine;
}

/** Puts a link to a build where the system would be installed, and gives the link's path. */
export function linkInstall(build: string, data: string, host: Host): string {
  const target = join(data, "systems", ID);
  clearInterrupted(target, host.complain);
  requireReplaceable(target);
  // Windows lets any user make a junction; elsewhere this is an ordinary link.
  replaceFolder(target, (path) => symlinkSync(build, path, "junction"), host.complain);
  return target;
}
