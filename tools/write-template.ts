import { inProject, writeInto } from "./build/paths.ts";
import { generateTemplate } from "./build/template.ts";

await writeInto(inProject("template.json"), await generateTemplate());
