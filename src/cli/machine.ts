import { homedir } from "node:os";
import type { Host } from "./host.ts";
import { packageRoot } from "./package-root.ts";

/** `npm run` moves to the package's folder, and notes where the user was. */
function usersFolder(root: string): string {
  const { INIT_CWD, npm_command } = process.env;
  return (npm_command?.startsWith("run") && process.cwd() === root && INIT_CWD) || process.cwd();
}

export function thisMachine(): Host {
  const root = packageRoot(import.meta.url);
  return {
    root,
    cwd: usersFolder(root),
    home: homedir(),
    platform: process.platform,
    env: process.env,
    print: (text) => process.stdout.write(`${text}\n`),
    complain: (text) => process.stderr.write(`${text}\n`),
  };
}
