import { join } from "node:path";
import { parseArgs } from "node:util";
import { runBookCheck } from "./book-check.ts";
import { EXIT, Failure, type Host, messageOf } from "./host.ts";
import { install } from "./install.ts";
import { fieldOf } from "./package-root.ts";

const USAGE = `Usage:
  shattered-worlds install [--data DIR]       Copy the system into Foundry's data folder.
  shattered-worlds book check FILE [--json]   Check a gamebook: numbered prose, Markdown, Twee 3 or Twine 2 HTML.

Options:
  --data DIR      Foundry's user data folder, or the Data folder inside it. It is looked for if not given.
  --downgrade     Install even over a newer version.
  --json          Print {sections, start, brokenLinks, unreachable, deadEnds, warnings}.
  --text          Add what a reader sees in each section, and with --json the links.
  -h, --help      Show this help.
  -v, --version   Show the version.

book check exits with 0 for a sound book, 1 when it has findings, and 2 when the file cannot be read as a book.`;

const OPTIONS = {
  data: { type: "string" },
  downgrade: { type: "boolean" },
  json: { type: "boolean" },
  text: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function parse(args: readonly string[]) {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Failure(`${messageOf(error)}\n\n${USAGE}`);
  }
}

function dispatch(args: readonly string[], host: Host): number {
  const { values, positionals } = parse(args);
  const [command, verb, file, ...spare] = positionals;
  if (values.help || values.version) {
    host.print(values.help ? USAGE : (fieldOf(join(host.root, "package.json"), "version") ?? "unknown"));
    return EXIT.fine;
  }
  if (command === "install" && verb === undefined && !values.json) return install(values.data, host, values.downgrade);
  if (command === "book" && verb === "check") {
    if (file !== undefined && spare.length === 0 && values.data === undefined && !values.downgrade)
      return runBookCheck(file, values, host);
    throw new Failure(`book check takes one file, and no option but --json and --text.\n\n${USAGE}`);
  }
  throw new Failure(args.length === 0 ? USAGE : `"${args.join(" ")}" is not a command.\n\n${USAGE}`);
}

/** Runs the command and gives its exit code. Even a fault of ours exits with 2, since 1 means a book's findings. */
export function run(args: readonly string[], host: Host): number {
  try {
    return dispatch(args, host);
  } catch (error) {
    host.complain(
      error instanceof Error && !(error instanceof Failure) ? (error.stack ?? error.message) : messageOf(error),
    );
    return EXIT.failed;
  }
}
