import { statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Failure, type Host } from "./host.ts";
import { fieldOf } from "./package-root.ts";

const NAME = "FoundryVTT";
const ASK = `Give Foundry's "User Data Path", which its Configuration screen shows, with --data DIR.`;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Where Foundry keeps its data unless told otherwise. */
function usualPlaces({ platform, env, home }: Host): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData", "Local"), NAME)];
  if (platform === "darwin") return [join(home, "Library", "Application Support", NAME)];
  const shares = [env.XDG_DATA_HOME, join(home, ".local", "share"), home, "/local"];
  return shares.flatMap((share) => (share ? [join(share, NAME)] : []));
}

/** The Data folder, given either it or the user data folder that holds it. */
function dataIn(folder: string): string | undefined {
  if (isFolder(join(folder, "Data"))) return join(folder, "Data");
  const isData =
    basename(folder).toLowerCase() === "data" || ["systems", "worlds"].every((name) => isFolder(join(folder, name)));
  return isData && isFolder(folder) ? folder : undefined;
}

/** Moving the data in Foundry's settings leaves the old folder behind, with a note of the new one. */
function movedTo(folder: string): string | undefined {
  const moved = fieldOf(join(folder, "Config", "options.json"), "dataPath");
  return moved === undefined ? undefined : resolve(folder, moved);
}

function required(folder: string, source: string): string {
  const data = dataIn(folder);
  if (data) return data;
  throw new Failure(
    `${folder} (from ${source}) ${isFolder(folder) ? "has no Data folder" : "is not a folder"}. ${ASK}`,
  );
}

/** A folder that the user names is taken at its word, as Foundry's own `--dataPath` is. */
export function findDataFolder(given: string | undefined, host: Host): string {
  // Windows shells, and any shell after `--data=`, leave the tilde as it is.
  const full = (path: string) =>
    resolve(
      host.cwd,
      path.replace(/^~(?=$|[\\/])/, () => host.home),
    );
  if (given === "") throw new Failure(`--data was given no folder. ${ASK}`);
  if (given !== undefined) return required(full(given), "--data");
  const fromEnv = host.env.FOUNDRY_VTT_DATA_PATH;
  if (fromEnv) return required(full(fromEnv), "FOUNDRY_VTT_DATA_PATH");
  const places = usualPlaces(host);
  for (const place of places) {
    const moved = movedTo(place);
    const data = moved ? required(moved, join(place, "Config", "options.json")) : dataIn(place);
    if (data) return data;
  }
  throw new Failure(`Foundry's data folder is not at ${places.join(" or ")}. ${ASK}`);
}
