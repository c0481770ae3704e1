import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Host } from "../../src/cli/host.ts";
import { linkInstall } from "../../src/cli/install.ts";
import { packageRoot } from "../../src/cli/package-root.ts";
import { run } from "../../src/cli/run.ts";
import { fixture } from "../book/helpers.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync), cpSync: vi.fn(real.cpSync) };
});

let folder = "";
const at = (path: string) => join(folder, path);
const list = (path: string) => fs.readdirSync(at(path)).sort();
const MANIFEST = JSON.stringify({ id: "shattered-worlds", version: "1.2.3" });

function write(path: string, text = "") {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

function cli(args: string[], parts: Partial<Host> = {}) {
  const [out, err]: string[][] = [[], []];
  const output = { print: (text: string) => out.push(text), complain: (text: string) => err.push(text) };
  const code = run(args, {
    root: at("package"),
    cwd: folder,
    home: at("home"),
    platform: "darwin",
    env: {},
    ...output,
    ...parts,
  });
  return { code, out: out.join("\n"), err: err.join("\n") };
}

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "sw-cli-"));
  write("package/package.json", "{}");
  write("package/dist/system.json", MANIFEST);
  write("package/dist/lang/en.json");
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

describe("the command", () => {
  test("finds its package from the bundle and from the source", () => {
    for (const file of ["bin/shattered-worlds.mjs", "src/cli/main.ts"])
      expect(packageRoot(pathToFileURL(at(`package/${file}`)).href)).toBe(at("package"));
  });

  test("explains itself", () => {
    expect(cli(["--help"])).toMatchObject({ code: 0, out: expect.stringContaining("book check FILE") });
    for (const args of [
      [],
      ["dance"],
      ["book", "check"],
      ["book", "check", "a", "b"],
      ["install", "--nope"],
      ["install", "--data"],
      ["install", "here"],
    ]) {
      expect(cli(args)).toMatchObject({ code: 2, out: "", err: expect.stringContaining("Usage:") });
    }
  });
});

describe("book check", () => {
  test("exits 0 for a sound book", () => {
    write("a.md", fixture("ford.md"));
    expect(cli(["book", "check", "a.md"])).toMatchObject({
      code: 0,
      out: "a.md: 7 sections, starting at 1; nothing wrong.",
    });
  });

  test("exits 1 with findings, as text or JSON", () => {
    write("a.txt", `${fixture("lantern.txt")}[[/dance]]`);
    expect(cli(["book", "check", "a.txt"]).out).toContain(
      "line 20, section 7: It leads to 99, but there is no such section.",
    );
    const { code, out } = cli(["book", "check", "--json", "a.txt"]);
    expect(code).toBe(1);
    expect(JSON.parse(out)).toEqual({
      sections: 5,
      start: "1",
      brokenLinks: [{ from: "7", to: "99" }],
      unreachable: ["30"],
      deadEnds: ["12"],
      warnings: [expect.stringMatching(/^line 29, section 30: \[\[\/dance]] is not a mark.*go, /)],
    });
  });

  test.each([
    ["a.pdf", "Save it as plain text"],
    ["package/package.json", "No sections"],
    ["missing.txt", "no such file"],
    ["package", "folder"],
  ])("exits 2 for %s", (name, reason) => {
    write("a.pdf", "%PDF-1.4");
    expect(cli(["book", "check", name, "--json"])).toMatchObject({
      code: 2,
      out: "",
      err: expect.stringContaining(reason),
    });
  });
});

describe("install", () => {
  const OURS = "user/Data/systems/shattered-worlds";
  const install = () => cli(["install", "--data", "user"]);
  const earlier = () => ["system.json", "stale.js"].forEach((name) => write(`${OURS}/${name}`, MANIFEST));

  test.each([
    ["win32", "local/FoundryVTT"],
    ["darwin", "home/Library/Application Support/FoundryVTT"],
    ["linux", "home/.local/share/FoundryVTT"],
    ["linux", "home/FoundryVTT"],
  ] as const)("finds the data folder on %s at %s", (platform, place) => {
    write(`${place}/Data/worlds/README.txt`);
    expect(cli(["install"], { platform, env: { LOCALAPPDATA: at("local") } }).code).toBe(0);
    expect(list(`${place}/Data/systems/shattered-worlds`)).toEqual(["lang", "system.json"]);
  });

  test("follows options.json, and the environment before that", () => {
    const usual = "home/Library/Application Support/FoundryVTT";
    for (const place of [usual, "moved", "named"]) write(`${place}/Data/x`);
    write(`${usual}/Config/options.json`, JSON.stringify({ dataPath: at("moved") }));
    expect(cli(["install"], { env: { FOUNDRY_VTT_DATA_PATH: at("named") } }).out).toContain(at("named/Data"));
    expect(cli(["install"]).out).toContain(at("moved/Data"));
    fs.rmSync(at("moved"), { recursive: true });
    expect(cli(["install"])).toMatchObject({ code: 2, err: expect.stringContaining("options.json") });
    expect(list(`${usual}/Data`)).toEqual(["x"]);
  });

  test.each(["user", "user/Data"])("replaces our folder and no other, given %s", (data) => {
    earlier();
    write("user/Data/systems/other/system.json");
    expect(cli(["install", "--data", data]).code).toBe(0);
    expect([list("user/Data/systems"), list(OURS)]).toEqual([
      ["other", "shattered-worlds"],
      ["lang", "system.json"],
    ]);
  });

  test("replaces a link without touching what it led to", () => {
    write("checkout/work.ts");
    fs.mkdirSync(at("user/Data/systems"), { recursive: true });
    fs.symlinkSync(at("checkout"), at(OURS), "junction");
    expect(install().code).toBe(0);
    expect([list("checkout"), fs.lstatSync(at(OURS)).isSymbolicLink()]).toEqual([["work.ts"], false]);
  });

  test.each([[["system.json", ".git"]], [["notes.txt"]]])("leaves alone a folder that holds %j", (names) => {
    for (const name of names) write(`${OURS}/${name}`, MANIFEST);
    expect(install()).toMatchObject({ code: 2, err: expect.stringContaining("left alone") });
    expect(list(OURS)).toEqual(names.toSorted());
  });

  test("puts the old install back when the swap fails", async () => {
    earlier();
    const real = await vi.importActual<typeof fs>("node:fs");
    vi.mocked(fs.renameSync)
      .mockImplementationOnce(real.renameSync)
      .mockImplementationOnce(() => {
        throw new Error("busy");
      });
    expect(install()).toMatchObject({ code: 2, err: expect.stringContaining("Nothing was changed: busy") });
    expect([list("user/Data/systems"), list(OURS)]).toEqual([["shattered-worlds"], ["stale.js", "system.json"]]);
  });

  test.each(["1.10.0", "2.0.0-beta.1"])("keeps the newer %s unless it is told to downgrade", (version) => {
    write(`${OURS}/system.json`, JSON.stringify({ id: "shattered-worlds", version }));
    expect(install()).toMatchObject({ code: 2, err: expect.stringMatching(`${version}.*1.2.3.*--downgrade`) });
    expect(list(OURS)).toEqual(["system.json"]);
    expect(cli(["install", "--data", "user", "--downgrade"])).toMatchObject({
      code: 0,
      out: expect.stringContaining(`in place of ${version}`),
    });
  });

  test.each(["1.2.3", "1.2.3-rc.1", "0.9.12", "nonsense"])("replaces %s without being told", (version) => {
    write(`${OURS}/system.json`, JSON.stringify({ id: "shattered-worlds", version }));
    expect(install().code).toBe(0);
  });

  test("clears away what an interrupted install left, and nothing else", () => {
    earlier();
    write("user/Data/systems/.shattered-worlds-aB3dE9/new/half.js");
    write("user/Data/systems/.shattered-worlds-backup/notes.txt");
    expect(install().code).toBe(0);
    expect(list("user/Data/systems")).toEqual([".shattered-worlds-backup", "shattered-worlds"]);
  });

  test("takes back an install that was moved aside when the power went, before judging it", () => {
    const newer = JSON.stringify({ id: "shattered-worlds", version: "9.0.0" });
    write("user/Data/systems/.shattered-worlds-aB3dE9/old/system.json", newer);
    expect(install().err).toContain("9.0.0");
    expect([list("user/Data/systems"), list(OURS)]).toEqual([["shattered-worlds"], ["system.json"]]);
  });

  test.each([
    ["ENOSPC", "disk is full", false],
    ["EACCES", "not allowed to write", false],
    ["EIO", "Nothing was changed", false],
    ["EBUSY", "close it", true],
  ])("names the cause of %s", (code, advice, blamesFoundry) => {
    earlier();
    vi.mocked(fs.cpSync).mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
    const { err } = install();
    expect([err, err.includes("Foundry is running")]).toEqual([expect.stringContaining(advice), blamesFoundry]);
    expect(list("user/Data/systems")).toEqual(["shattered-worlds"]);
  });

  test("says what is missing, and makes nothing", () => {
    expect(cli(["install"]).err).toContain("--data DIR");
    expect(install().err).toContain("is not a folder");
    expect(cli(["install", "--data", "package"]).err).toContain("has no Data folder");
    fs.rmSync(at("package/dist"), { recursive: true });
    expect(install().err).toContain("npm run build");
    expect(list(".")).toEqual(["package"]);
  });
});

test("a contributor's link takes the place of an install, but never of anything else", () => {
  const linking = () => linkInstall(at("package/dist"), at("Data"), { complain: expect.unreachable });
  write("Data/systems/shattered-worlds/notes.txt");
  expect(linking).toThrow("is not an install of this system");
  write("Data/systems/shattered-worlds/system.json", MANIFEST);
  linking();
  expect(fs.realpathSync(linking())).toBe(fs.realpathSync(at("package/dist")));
  expect(list("package/dist")).toEqual(["lang", "system.json"]);
  expect(list("Data/systems")).toEqual(["shattered-worlds"]);
});
