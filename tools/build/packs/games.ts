// One source for both games.
import type { RulesetId } from "../../../src/rules/ruleset.ts";
import { type Data, isData, merged, Source } from "./source.ts";

/** In the order of `{{Best Two's words // Kaboom's}}`. */
export const GAMES = ["bestTwo", "kaboom"] as const satisfies readonly RulesetId[];

export const GAME_NAMES: Readonly<Record<RulesetId, { slug: string; name: string }>> = {
  bestTwo: { slug: "best-two", name: "Best Two" },
  kaboom: { slug: "kaboom", name: "Kaboom" },
};

const EITHER = /\{\{(?!\{)([^{}]*?)\s\/\/\s([^{}]*?)\}\}/g;
const ONLY_IN = /^<!-- (bestTwo|kaboom) -->\n([^]*?)^<!-- end -->\n/gm;

export const textFor = (game: RulesetId, text: string): string =>
  text
    .replace(ONLY_IN, (_, only: string, passage: string) => (only === game ? passage : ""))
    .replace(EITHER, (_, bestTwo: string, kaboom: string) => ({ bestTwo, kaboom })[game].trim())
    .replaceAll("{{game}}", GAME_NAMES[game].slug);

function valueFor(game: RulesetId, value: unknown): unknown {
  if (typeof value === "string") return textFor(game, value);
  if (Array.isArray(value)) return value.map((item) => valueFor(game, item));
  return isData(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, valueFor(game, item)]))
    : value;
}

/** An entry is for both games if it has a part for either, even an empty one. */
export const isForBoth = (source: Source): boolean => GAMES.some((game) => source.has(game));

/** The entry as one game has it: its own part is merged over what is shared, and its `items` are added. */
export function sourceFor(game: RulesetId, source: Source): Source {
  if (!source.has(game)) source.fail(`it needs a part for ${game} too`);
  const { bestTwo: _bestTwo, kaboom: _kaboom, released: _released, ...shared } = source.data;
  const own = source.child(game);
  const items: Data = own.has("items") ? { items: [...source.list("items"), ...own.list("items")] } : {};
  const ruleset: Data = own.has("skills") ? { system: { ruleset: game } } : {};
  const data = [own.data, items, ruleset].reduce(merged, shared);
  return new Source(`${source.where} (${GAME_NAMES[game].name})`, valueFor(game, data));
}
