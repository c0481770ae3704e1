// Finds a Chrome, Chromium or Edge for the browser tests, or gets one.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell is first, as it has no windows to draw and runs the tests in about a quarter less time. */
const COMMANDS = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "microsoft-edge",
  "chrome.exe",
  "msedge.exe",
];

const onPath = (command: string): string[] =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, command));

function usualPlaces(): string[] {
  if (process.platform === "win32") {
    const roots = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((name) => process.env[name] ?? []);
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ];
    return programs.flatMap((program) => roots.map((root) => join(root, program)));
  }
  if (process.platform === "darwin") {
    const roots = ["/Applications", join(homedir(), "Applications")];
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((app) =>
      roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

/** Ubuntu's chromium-browser may be a stub that only says to install a snap, so on Linux each one is tried. */
function works(path: string): boolean {
  return (
    existsSync(path) &&
    (process.platform !== "linux" || spawnSync(path, ["--version"], { timeout: 30_000 }).status === 0)
  );
}

/** The path in SW_BROWSER, or else the first browser that is installed. */
function findBrowser(): string | undefined {
  const chosen = process.env.SW_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`SW_BROWSER is "${chosen}", and there is no such file.`);
  return chosen || [...COMMANDS.flatMap(onPath), ...usualPlaces(), chromium.executablePath()].find(works);
}

function run(command: string, ...args: string[]): boolean {
  return (
    spawnSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } })
      .status === 0
  );
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || !onPath("apt-get").some((path) => existsSync(path))) return undefined;
  console.log("No Chrome, Chromium or Edge was found. Installing Chromium with apt-get.");
  // The shell brings no font of its own, and not every release has it.
  const install = (name: string) =>
    run("apt-get", "install", "-y", "--no-install-recommends", name, "fonts-dejavu-core");
  const installed = run("apt-get", "update") && (install("chromium-headless-shell") || install("chromium"));
  return installed ? findBrowser() : undefined;
}

function installWithPlaywright(): string | undefined {
  console.log("No Chrome, Chromium or Edge was found. Downloading Playwright's Chromium.");
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  return run(process.execPath, cli, "install", "chromium", "--no-shell") ? findBrowser() : undefined;
}

/** Returns the path of a browser, and passes it on to child processes. It never skips: with none to be had it throws. */
export function ensureBrowser(): string {
  const path = findBrowser() ?? installWithApt() ?? installWithPlaywright();
  if (!path)
    throw new Error(
      "The browser tests need Chrome, Chromium or Edge, and none could be installed. Install one, or set SW_BROWSER to its path.",
    );
  process.env.SW_BROWSER = path;
  return path;
}

/**
 * Chrome prepares its address bar's pop-ups in a process of their own for each window, which nearly quadruples the cost
 * of opening a page. This switch replaces Playwright's own list, so the entries of that list that matter are repeated.
 */
const DISABLED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
  PreloadTopChromeWebUI SpareRendererForSitePerProcess AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
  ThirdPartyStoragePartitioning OptimizationHints NetworkTimeServiceQuerying PreconnectToSearch TcpPortRandomizationWin
  Translate msForceBrowserSignIn`.split(/\s+/);

/** A test's pages live for seconds, too briefly to repay more processes or optimised code. */
const FOR_BRIEF_PAGES = [
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--js-flags=--no-turbofan --no-maglev --single-threaded-gc",
];

/** For `chromium.launch`. `brief` is for tests, and not for anything that is timed. */
export function launchOptions({ brief = false } = {}): { executablePath: string; args: string[] } {
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES.join(",")}`];
  return { executablePath: ensureBrowser(), args: brief ? [...args, ...FOR_BRIEF_PAGES] : args };
}
