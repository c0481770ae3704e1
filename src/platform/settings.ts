import { DEFAULT_OPTIONS, type RuleOptions } from "../rules/options.ts";
import { RULESET_IDS, type RulesetId } from "../rules/ruleset.ts";
import { SYSTEM_ID } from "./system.ts";

const ODDS_AUDIENCES = ["everyone", "gm", "nobody"] as const;

/** Worlds store these keys, so none may be renamed. */
export interface Settings {
  ruleset: string;
  kaboomDie: string;
  outright: boolean;
  tieBreak: boolean;
  oneAbility: boolean;
  drain: number;
  loss: number;
  creaturesAccept: boolean;
  playersRest: boolean;
  hiddenHand: boolean;
  odds: string;
  backlashTable: string;
  catastropheTable: string;
  ownDice: boolean;
  animate: boolean;
  opensBoard: boolean;
  /** The stored format that the other settings were last brought up to; 0 before format 2. */
  worldFormat: number;
  welcomed: boolean;
}

const labelled = (values: readonly string[], prefix: string): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, `${prefix}.${value}`]));

/** `onChange` is called on every client when a setting changes what sheets and cards show. */
export function registerSettings(onChange: () => void): void {
  const common = (key: keyof Settings) =>
    ({
      name: `SW.Setting.${key}.name`,
      hint: `SW.Setting.${key}.hint`,
      scope: "world",
      config: true,
      onChange,
    }) as const;
  const flag = (key: keyof Settings, initial: boolean) => ({ ...common(key), type: Boolean, default: initial });
  const { settings } = game;

  settings.register(SYSTEM_ID, "ruleset", {
    ...common("ruleset"),
    type: String,
    choices: labelled(RULESET_IDS, "SW.Ruleset"),
    default: "bestTwo",
  });
  settings.register(SYSTEM_ID, "kaboomDie", {
    ...common("kaboomDie"),
    type: String,
    choices: labelled(["d20", "d100"], "SW.KaboomDie"),
    default: "d20",
  });
  settings.register(SYSTEM_ID, "outright", flag("outright", DEFAULT_OPTIONS.outright));
  settings.register(SYSTEM_ID, "tieBreak", flag("tieBreak", DEFAULT_OPTIONS.tieBreak));
  settings.register(SYSTEM_ID, "oneAbility", flag("oneAbility", DEFAULT_OPTIONS.oneAbility));
  settings.register(SYSTEM_ID, "drain", {
    ...common("drain"),
    type: Number,
    range: { min: 1, max: 6, step: 1 },
    default: DEFAULT_OPTIONS.drain,
  });
  settings.register(SYSTEM_ID, "loss", {
    ...common("loss"),
    type: Number,
    range: { min: 0, max: 10, step: 1 },
    default: DEFAULT_OPTIONS.loss,
  });
  settings.register(SYSTEM_ID, "creaturesAccept", flag("creaturesAccept", true));
  settings.register(SYSTEM_ID, "playersRest", flag("playersRest", false));
  settings.register(SYSTEM_ID, "hiddenHand", flag("hiddenHand", false));
  settings.register(SYSTEM_ID, "odds", {
    ...common("odds"),
    type: String,
    choices: labelled(ODDS_AUDIENCES, "SW.OddsAudience"),
    default: "everyone",
  });
  settings.register(SYSTEM_ID, "backlashTable", { ...common("backlashTable"), type: String, default: "" });
  settings.register(SYSTEM_ID, "catastropheTable", { ...common("catastropheTable"), type: String, default: "" });
  settings.register(SYSTEM_ID, "ownDice", flag("ownDice", false));
  settings.register(SYSTEM_ID, "animate", { ...flag("animate", true), scope: "client" });
  settings.register(SYSTEM_ID, "opensBoard", { ...flag("opensBoard", true), scope: "client" });
  settings.register(SYSTEM_ID, "worldFormat", { scope: "world", config: false, type: Number, default: 0 });
  settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
}

export const setting = <K extends keyof Settings>(key: K) => game.settings.get(SYSTEM_ID, key);

export const worldRuleset = (): RulesetId => RULESET_IDS.find((id) => id === setting("ruleset")) ?? "bestTwo";

const isFormat1 = ({ system }: { system: object }): boolean => "format" in system && system.format === 1;

/** Whether this world was played in format 1, and no GM has opened it since. */
export const awaitsUpgrade = (): boolean =>
  setting("worldFormat") < 2 && (game.actors.some(isFormat1) || game.items.some(isFormat1));

export const ruleOptions = (): RuleOptions => ({
  kaboomFaces: setting("kaboomDie") === "d100" ? 100 : DEFAULT_OPTIONS.kaboomFaces,
  outright: setting("outright"),
  tieBreak: setting("tieBreak"),
  drain: setting("drain"),
  loss: setting("loss"),
  oneAbility: setting("oneAbility") && !awaitsUpgrade(),
});

/** Whether the Hidden Hand keeps skill numbers from this user. */
export const seesWordsOnly = (): boolean => setting("hiddenHand") && !game.user.isGM;

export const seesOdds = (): boolean =>
  !seesWordsOnly() && (setting("odds") === "everyone" || (setting("odds") === "gm" && game.user.isGM));
