/** The house numbers that a world can change. A test keeps the ones that were in force when it was thrown. */
export interface RuleOptions {
  readonly kaboomFaces: number;
  /** Best Two: a pool with as many dice as the difficulty succeeds whatever it shows. */
  readonly outright: boolean;
  /** Best Two: equal totals are decided die by die. */
  readonly tieBreak: boolean;
  /** Endurance that both fighters lose in an exchange. */
  readonly drain: number;
  /** Endurance that the loser of an exchange loses on top of the drain. */
  readonly loss: number;
  /** Kaboom: a caster may use only one ability on a spell. */
  readonly oneAbility: boolean;
}

export const DEFAULT_OPTIONS: RuleOptions = {
  kaboomFaces: 20,
  outright: false,
  tieBreak: false,
  drain: 1,
  loss: 2,
  oneAbility: true,
};
