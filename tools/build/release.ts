import { type Manifest, readManifest, writeManifest } from "./manifest.ts";
import { zipFolder } from "./zip.ts";

type Environment = Readonly<Record<string, string | undefined>>;

function addressesFor({ id, version }: Manifest, env: Environment): Record<string, string> {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_REF_NAME: tag } = env;
  if (!server || !repository || !tag) {
    throw new Error("A release takes its addresses from GITHUB_SERVER_URL, GITHUB_REPOSITORY and GITHUB_REF_NAME.");
  }
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but system.json makes this v${version}.`);
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    changelog: `${url}/releases`,
    // Foundry looks for updates at `manifest`, so that follows the latest release, while `download` is this one.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${id}.zip`,
  };
}

/** Gives a build the addresses of the repository that is releasing it, and zips it again. */
export async function stampRelease(folder: string, archive: string, env: Environment): Promise<void> {
  const manifest = await readManifest(folder);
  await writeManifest(folder, { ...manifest, ...addressesFor(manifest, env) });
  await zipFolder(folder, archive);
}
