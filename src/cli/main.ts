import { homedir } from "node:os";
import { packageRoot } from "./package-root.ts";
import { run } from "./run.ts";

// `… | head` closes the pipe early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = run(process.argv.slice(2), {
  root: packageRoot(import.meta.url),
  // `npm run` moves to the package's folder, and notes where the user was.
  cwd: (process.env.npm_lifecycle_event === "cli" && process.env.INIT_CWD) || process.cwd(),
  home: homedir(),
  platform: process.platform,
  env: process.env,
  print: (text) => process.stdout.write(`${text}\n`),
  complain: (text) => process.stderr.write(`${text}\n`),
});
