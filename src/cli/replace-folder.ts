import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Failure, type Host, messageOf } from "./host.ts";

const FULL = "The disk is full. Make room and try again.";
const FORBIDDEN = "You are not allowed to write there. Check who owns the folder.";
const IN_USE = "If Foundry is running, close it and try again.";

/** By the error's code. Windows gives EPERM for a folder in which a program has a file open. */
const ADVICE: Readonly<Record<string, string>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: FORBIDDEN,
  EROFS: FORBIDDEN,
  EBUSY: IN_USE,
  EPERM: IN_USE,
};

/** A file system error's message, with what to do about it where that is known. */
export function causeOf(error: unknown): string {
  const advice = error instanceof Error && "code" in error ? ADVICE[String(error.code)] : undefined;
  return advice ? `${messageOf(error)}\n${advice}` : messageOf(error);
}

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

const scratchPrefix = (target: string): string => `.${basename(target)}-`;

function removeScratch(scratch: string, complain: Host["complain"]): void {
  try {
    rmSync(scratch, { recursive: true });
  } catch (error) {
    complain(`An earlier copy is still in ${scratch}, which you can delete: ${messageOf(error)}`);
  }
}

/** Removes the scratch folders of replacements that were cut off, and puts back a target that one had moved aside. */
export function clearInterrupted(target: string, complain: Host["complain"]): void {
  const [parent, prefix] = [dirname(target), scratchPrefix(target)];
  if (!existsSync(parent)) return;
  for (const entry of readdirSync(parent, { withFileTypes: true })) {
    // `mkdtemp` adds six characters.
    if (!entry.isDirectory() || !entry.name.startsWith(prefix) || entry.name.length !== prefix.length + 6) continue;
    const scratch = join(parent, entry.name);
    if (!readdirSync(scratch).every((name) => name === "new" || name === "old")) continue;
    if (!isThere(target) && isThere(join(scratch, "old"))) renameSync(join(scratch, "old"), target);
    removeScratch(scratch, complain);
  }
}

/**
 * Copies beside the target, then swaps by renaming, which cannot stop half way. The copy is a level down in a folder
 * with no manifest, so that Foundry would not take it for a system if a power cut left it there.
 */
export function replaceFolder(target: string, make: (path: string) => void, complain: Host["complain"]): void {
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(join(dirname(target), scratchPrefix(target)));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  try {
    make(fresh);
    if (isThere(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    // Should this fail too, its error names where the old install is, and the scratch folder is kept.
    if (isThere(old)) renameSync(old, target);
    rmSync(scratch, { recursive: true, force: true });
    throw new Failure(`Nothing was changed: ${causeOf(error)}`);
  }
  removeScratch(scratch, complain);
}
