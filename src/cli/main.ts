import { thisMachine } from "./machine.ts";
import { run } from "./run.ts";

// `… | head` closes the pipe early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = run(process.argv.slice(2), thisMachine());
