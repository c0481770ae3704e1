import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { ruleOptions } from "../platform/settings.ts";
import { judge } from "../rules/judge.ts";
import type { RuleOptions } from "../rules/options.ts";
import type { Outcome } from "../rules/outcome.ts";
import type { RulesetId } from "../rules/ruleset.ts";
import { ofSide, type TestState } from "../rules/test-state.ts";

/** Of a roll's own data Foundry stores only `options`, so everything that it must remember is here. */
export interface PoolOptions extends Roll.Options {
  difficulty?: number | null;
  /** Best Two: how many dice count. */
  keep?: number;
  rules?: RuleOptions;
}

export const facesOn = (dice: readonly foundry.dice.terms.DiceTerm[]): number[] =>
  dice.flatMap(({ results }) => results.map(({ result }) => result));

/** The world's rule options are fixed into a roll when it is first made, and kept when it is rebuilt. */
export const withRules = (options: PoolOptions): PoolOptions & { rules: RuleOptions } => ({
  ...options,
  rules: options.rules ?? ruleOptions(),
});

/** The first throw of a test. It also stands alone, as any Foundry roll does. */
export abstract class PoolRoll<D extends AnyObject = EmptyObject> extends foundry.dice.Roll<D> {
  /** Draws a roll that was sent to chat by itself. The state is null for a viewer who may not see it. */
  static presenter: ((state: TestState | null) => Promise<string>) | undefined;

  declare options: PoolOptions;

  abstract get ruleset(): RulesetId;
  /** The pool's faces in the order thrown. */
  abstract get faces(): number[];
  /** The Kaboom die's face; null when there is none. */
  abstract get kaboom(): number | null;

  /** Null with no difficulty, and before the roll is evaluated. */
  get outcome(): Outcome | null {
    return ofSide(judge(this.state), 0).outcome;
  }

  private get state(): TestState {
    const { faces, kaboom } = this;
    return {
      ruleset: this.ruleset,
      options: withRules(this.options).rules,
      difficulty: this.options.difficulty ?? null,
      hideDifficulty: false,
      hiddenHand: false,
      released: false,
      settled: true,
      sides: [{ skill: "", pool: faces.length, keep: this.options.keep ?? null, faces, kaboom, accepted: false }],
      log: [],
    };
  }

  override async render(options: Parameters<Roll["render"]>[0] = {}): Promise<string> {
    if (!PoolRoll.presenter || options.template) return super.render(options);
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return PoolRoll.presenter(options.isPrivate ? null : this.state);
  }
}
