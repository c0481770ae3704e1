import { parseArgs } from "node:util";
import { startTable } from "./server/start.ts";

const DEFAULT_PORT = 30013;

const USAGE = `Usage: npm start -- [options]
  --port N       the port to serve on, 0 for any free one (default ${DEFAULT_PORT})
  --world DIR    the folder that keeps the world (default .world)
  --dist DIR     the built system (default dist)
  --prefix NAME  serve everything under /NAME/
  --empty        leave the sample actors out of a new world
  --no-open      do not open a browser`;

function readFlags() {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: "string", default: String(DEFAULT_PORT) },
        world: { type: "string", default: ".world" },
        dist: { type: "string", default: "dist" },
        prefix: { type: "string" },
        empty: { type: "boolean" },
        "no-open": { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
      throw new Error(`--port takes a whole number from 0 to 65535, not "${values.port}".`);
    }
    if (!values.world) throw new Error("--world takes a folder.");
    return { ...values, port: Number(values.port) };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
    return process.exit(2);
  }
}

async function serve(flags: ReturnType<typeof readFlags>): Promise<void> {
  const table = await startTable(flags);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => void table.close().then(() => process.exit()));
  console.log(`The practice table (not Foundry) is at ${table.url}`);
  console.log("Add ?user=gm, gm2, or player1 to player4, and &foundry=13 or 14. Ctrl+C stops it.");
  if (flags["no-open"]) return;
  const { default: open } = await import("open");
  await open(table.url).catch(() => console.log("No browser could be opened; use the address above."));
}

const flags = readFlags();
if (flags.help) console.log(USAGE);
else {
  await serve(flags).catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}
