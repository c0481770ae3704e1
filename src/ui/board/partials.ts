import { templatePath } from "../../platform/system.ts";

const PARTIALS = ["line", "waiting", "ending", "fighter", "team", "order", "pairings", "forecast"];

let loading: Promise<unknown> | undefined;

/** Registers the board's partials, as `sw.board.line` and so on. */
export function loadBoardPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`sw.board.${name}`, templatePath(`board/${name}`)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}
