import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { EXAMPLE_BOOK, EXAMPLE_PICTURE } from "./example-book.ts";
import { EXIT, Failure, type Host, messageOf } from "./host.ts";

/** Writes the example and its picture. It never replaces a file. */
export function runBookNew(given: string, host: Host): number {
  const name = extname(given) ? given : `${given}.md`;
  const file = resolve(host.cwd, name);
  const picture = join(dirname(file), EXAMPLE_PICTURE.name);
  if (existsSync(file))
    throw new Failure(`${name} is already there, and was left alone. Give the new book another name.`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, EXAMPLE_BOOK, { flag: "wx" });
    if (!existsSync(picture)) writeFileSync(picture, EXAMPLE_PICTURE.svg, { flag: "wx" });
  } catch (error) {
    throw new Failure(`${name} could not be written: ${messageOf(error)}`);
  }
  const quoted = /\s/.test(name) ? `"${name}"` : name;
  host.print(
    `Wrote ${name}, a short book that shows each device. To play it as you write:\n\n  shattered-worlds book build ${quoted} --watch`,
  );
  return EXIT.fine;
}
