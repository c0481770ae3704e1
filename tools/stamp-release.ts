import { inProject } from "./build/paths.ts";
import { stampRelease } from "./build/release.ts";

await stampRelease(inProject("dist"), inProject("shattered-worlds.zip"), process.env);
