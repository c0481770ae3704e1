import { join } from "node:path";
import { parseArgs } from "node:util";
import { runBookBuild } from "./book-build.ts";
import { runBookCheck } from "./book-check.ts";
import { runBookNew } from "./book-new.ts";
import { EXIT, Failure, type Host, messageOf } from "./host.ts";
import { install } from "./install.ts";
import { fieldOf } from "./package-root.ts";

const COMMANDS = `Usage:
  shattered-worlds install [--data DIR]   Copy the system into Foundry's data folder.
  shattered-worlds book new [FILE]        Start a gamebook from a short example.
  shattered-worlds book check FILE        Check a gamebook: numbered prose, Markdown, Twee 3 or Twine 2 HTML.
  shattered-worlds book build FILE        Make one web page that plays it, or with --print one to print.`;

const USAGE = `${COMMANDS}

install:
  --data DIR      Foundry's user data folder, or the Data folder inside it. It is looked for if not given.
  --downgrade     Install even over a newer version.

book check:
  --json          Print {sections, start, brokenLinks, unreachable, deadEnds, warnings}.
  --text          Add what a reader sees in each section, and with --json the links.
  --chance        Add a ready hero's chance of a good ending, spending will.
  --hero NAME     Which ready hero. The first, unless given.

book build:
  --out FILE      Where to write the page. Beside the book, unless given.
  --print         Lay it out for paper, with its sections shuffled.
  --paper SIZE    A5, A4 or Letter. A5, unless given.
  --seed NUMBER   Another number gives another shuffle.
  --force         Build it even with broken links.
  --watch         Build it again whenever the book or a picture changes.

  -h, --help      Show this help.
  -v, --version   Show the version.

The exit code is 0 when all is well, 1 when a check has findings or a build has broken links, and 2 for any other
failure, such as a file that cannot be read as a book.`;

/** The options are left out, or they would push the message off the screen. */
const misuse = (message: string): Failure => new Failure(`${message}\n\n${COMMANDS}\n\nFor their options, add --help.`);

const OPTIONS = {
  data: { type: "string" },
  downgrade: { type: "boolean" },
  json: { type: "boolean" },
  text: { type: "boolean" },
  chance: { type: "boolean" },
  hero: { type: "string" },
  out: { type: "string", short: "o" },
  print: { type: "boolean" },
  paper: { type: "string" },
  seed: { type: "string" },
  force: { type: "boolean" },
  watch: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function parse(args: readonly string[]) {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain how to name a file that begins with a dash.
    throw misuse(messageOf(error).replace(/ To specify a positional.*/s, ""));
  }
}

type Values = ReturnType<typeof parse>["values"];

interface BookCommand {
  readonly options: readonly (keyof Values)[];
  readonly usualFile?: string;
  run(file: string, values: Values, host: Host): number;
}

const BOOK_COMMANDS = new Map<string | undefined, BookCommand>([
  ["new", { options: [], usualFile: "my-book.md", run: (file, _, host) => runBookNew(file, host) }],
  ["check", { options: ["json", "text", "chance", "hero"], run: runBookCheck }],
  ["build", { options: ["out", "print", "paper", "seed", "force", "watch"], run: runBookBuild }],
]);

function dispatch(args: readonly string[], host: Host): number {
  const { values, positionals } = parse(args);
  const [command, verb, given, ...spare] = positionals;
  if (values.help || values.version) {
    host.print(values.help ? USAGE : (fieldOf(join(host.root, "package.json"), "version") ?? "unknown"));
    return EXIT.fine;
  }
  const otherThan = (options: readonly string[]) => Object.keys(values).find((name) => !options.includes(name));
  if (command === "install" && verb === undefined && !otherThan(["data", "downgrade"]))
    return install(values.data, host, values.downgrade);
  const book = command === "book" ? BOOK_COMMANDS.get(verb) : undefined;
  if (!book) throw args.length === 0 ? new Failure(USAGE) : misuse(`"${args.join(" ")}" is not a command.`);
  const [file, stray] = [given ?? book.usualFile, otherThan(book.options)];
  if (stray) throw misuse(`book ${verb} does not take --${stray}.`);
  if (!file || spare.length > 0) throw misuse(`book ${verb} takes one file.`);
  return book.run(file, values, host);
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
