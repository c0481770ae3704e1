// What the book commands take from the built system, which is in the package beside them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isSupplies, type Supplies, SUPPLIES_PATH } from "../view/edition/edition.ts";
import { Failure, type Host } from "./host.ts";

const REBUILD = 'In a checkout, run "npm run build" first.';

export function builtFile({ root }: Host, path: string): Buffer {
  const file = join(root, "dist", path);
  if (!existsSync(file)) throw new Failure(`${file} is missing. ${REBUILD}`);
  return readFileSync(file);
}

export function builtSupplies(host: Host): Supplies {
  const supplies: unknown = JSON.parse(builtFile(host, SUPPLIES_PATH).toString());
  if (!isSupplies(supplies)) throw new Failure(`${SUPPLIES_PATH} is out of date. ${REBUILD}`);
  return supplies;
}
