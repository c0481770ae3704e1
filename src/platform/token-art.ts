// The round tokens of actors who are made in a world. The build draws each of these.
import { iconPath, SYSTEM_ID } from "./system.ts";

const USUAL_TOKENS = { hero: "friend/hero/cowled", creature: "foe/monster/wolf-head", god: "neutral/god/sun-priest" };

/** The pictures of the compendium's livings, one of which a built hero takes. */
const LIVINGS = ["anchor", "swap-bag", "pestle-mortar", "shepherds-crook", "blacksmith", "banjo"];

const pathOf = (name: string): string => `systems/${SYSTEM_ID}/tokens/${name}.svg`;

export const WORLD_TOKENS = [...Object.values(USUAL_TOKENS), ...LIVINGS.map((icon) => `friend/hero/${icon}`)].map(
  pathOf,
);

export const usualTokenArt = (type: string | undefined): string =>
  pathOf(type === "creature" || type === "god" ? USUAL_TOKENS[type] : USUAL_TOKENS.hero);

export function heroToken(img: string | undefined): string {
  const icon = LIVINGS.find((name) => iconPath(name) === img);
  return icon ? pathOf(`friend/hero/${icon}`) : usualTokenArt("hero");
}
