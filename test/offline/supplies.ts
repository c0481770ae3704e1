import { languageTags, readLanguage, withFallback } from "../../tools/build/language.ts";
import { readCasts } from "../../tools/build/offline/cast.ts";

const english = await readLanguage("en");
const whole = async (tag) => [tag, withFallback(await readLanguage(tag), english)];

/** As the build makes them, but with every group of strings. */
export const supplies = {
  casts: await readCasts(),
  languages: Object.fromEntries(await Promise.all((await languageTags()).map(whole))),
};
