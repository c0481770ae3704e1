import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { inProject } from "../../tools/build/paths.ts";

test("what npm ships installs the system, and checks and builds a book, far from the checkout and its dependencies", () => {
  const folder = mkdtempSync(join(tmpdir(), "sw-command-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["package.json", ...project.files])
    cpSync(inProject(name), join(folder, "package", name), { recursive: true });
  cpSync(inProject("test/book/fixtures/ford.md"), join(folder, "ford.md"));
  mkdirSync(join(folder, "foundry/Data"), { recursive: true });
  const program = join(folder, "package", project.bin["shattered-worlds"]);
  const run = (...args) => spawnSync(process.execPath, [program, ...args], { cwd: folder, encoding: "utf8" });
  const listing = (path) => readdirSync(path, { recursive: true, encoding: "utf8" }).sort();

  expect(run("install", "--data", "foundry")).toMatchObject({ status: 0, stderr: "" });
  expect(listing(join(folder, "foundry/Data/systems/shattered-worlds"))).toEqual(listing(inProject("dist")));
  const checked = run("book", "check", "ford.md", "--json");
  expect(checked).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(checked.stdout).sections).toBeGreaterThan(1);
  writeFileSync(join(folder, "gue.md"), "---\nlang: FR\n---\n## 1\n[Oui](#2)\n## 2\n[[/end good]]");
  for (const form of [[], ["--print"]])
    expect(run("book", "build", "gue.md", ...form)).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(join(folder, "gue.html"), "utf8")).toContain('<html lang="fr">');
  expect(readFileSync(join(folder, "gue-print.html"), "utf8")).toMatch(/<html lang="fr">[^]*Rendez-vous au/);
  expect(run("--version").stdout).toBe(`${project.version}\n`);
});
