/** Every reason for which something can be refused. Macros rely on these codes: add to them, never rename one. */
export const REFUSAL_CODES = [
  "abilityUsed",
  "alreadyAnswered",
  "alreadyBuilt",
  "alreadyFought",
  "alreadyHas",
  "alreadyRecovered",
  "alreadyTreated",
  "awaitingRelease",
  "badAmount",
  "badBonus",
  "badDie",
  "badDifficulty",
  "badFaces",
  "badFormula",
  "badHarm",
  "badLethality",
  "badMode",
  "badMove",
  "badName",
  "badOdds",
  "badOutcome",
  "badPool",
  "badSide",
  "cancelled",
  "cannotCreateJournal",
  "cannotInspectBook",
  "cannotUndo",
  "changedSince",
  "dependedOn",
  "exchangeOpen",
  "gmOnly",
  "hiddenRoll",
  "illegalHero",
  "inFight",
  "leftFight",
  "mixedRulesets",
  "movePending",
  "needsOutcome",
  "newerFormat",
  "noAnswer",
  "noBlankHero",
  "noDice",
  "noFinalBlow",
  "noHero",
  "noOtherDie",
  "noSecondChance",
  "noSuchAbility",
  "noSuchActor",
  "noSuchBook",
  "noSuchCard",
  "noSuchItem",
  "noSuchLiving",
  "noSuchSkill",
  "noTarget",
  "noWriter",
  "notAHero",
  "notForThisTest",
  "notOwner",
  "notReversible",
  "notWounded",
  "nothingToRecover",
  "oneAbility",
  "opponentToAnswer",
  "outOfFight",
  "outOfTouch",
  "poolFull",
  "ritualComplete",
  "sameActor",
  "settled",
  "skillAtLimit",
  "stale",
  "testOpen",
  "tooFewAdvances",
  "tooLittleWealth",
  "tooLittleWill",
  "untrained",
  "tooLongAgo",
  "untrainedCaster",
  "writeFailed",
  "wrongRuleset",
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];
export type RefusalDetails = Readonly<Record<string, string | number>>;

/** The rules know no language: the message is the code until the edge of the system localises it. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;
  readonly details: RefusalDetails;

  constructor(code: RefusalCode, details: RefusalDetails = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}
