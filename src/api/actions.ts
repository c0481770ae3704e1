// The API's asynchronous functions, which are fetched on the first call.
export * from "./items.ts";
export { order, round } from "./board.ts";
export * from "./play.ts";
export * from "./tests.ts";
export * from "./upkeep.ts";
export * from "./foes.ts";
export * from "./harm.ts";
