import type { Character } from "../../documents/actor.ts";
import { groupChance } from "../../odds/group.ts";
import { locale, orRefusal, percent, t } from "../../platform/i18n.ts";
import { currentMode, MODES } from "../../platform/modes.ts";
import { seesOdds } from "../../platform/settings.ts";
import { iconPath, templatePath } from "../../platform/system.ts";
import { planRequest, type RequestOptions, requestTest } from "../../play/actions/requests.ts";
import { answeringSide } from "../../play/world/answers.ts";
import { characterAt, nameOf, requireGM } from "../../play/world/characters.ts";
import { findOwned } from "../../play/world/owned-items.ts";
import { GROUP_RULES } from "../../rules/group.ts";
import { BONUS_RANGE, requireBonus } from "../../rules/pool.ts";
import { groupRuleText, skillNameOf } from "../../view/card/labels.ts";
import { chanceToAnswer } from "../cards/group-odds.ts";
import { once } from "../shared/busy.ts";
import { difficultyField, fieldValue, numberIn, optionsOf } from "../shared/options.ts";
import { ShatteredWindow } from "../shared/window.ts";

/** What the GM can set before asking, and what a link or the party table has set already. */
export interface Asking extends RequestOptions {
  difficulty?: number | null | undefined;
  bonus?: number | null | undefined;
  hideDifficulty?: boolean | undefined;
  group?: string | null | undefined;
  harm?: string | undefined;
  mode?: string;
}

/** Shows the GM each hero's chance and the group's, before a request is posted. */
class AskDialog extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sw-ask-dialog"],
    tag: "form",
    window: { title: "SW.Ask.title" },
    position: { width: 380 },
    form: { handler: AskDialog.#onSubmit, closeOnSubmit: false },
    actions: { only: AskDialog.#onOnly },
  };

  static override PARTS = { body: { template: templatePath("dialogs/ask") } };

  readonly #heroes: readonly Character[];
  readonly #asking: Asking;
  /** The skill and the livings, which cannot be changed here. */
  readonly #terms: ReturnType<typeof planRequest>;
  readonly #leftOut = new Set<string>();

  /** Refuses if the heroes cannot be asked for this skill at all. */
  constructor(heroes: readonly Character[], asking: Asking) {
    super();
    this.#terms = planRequest(heroes, { skill: asking.skill, bonus: asking.bonus, living: asking.living });
    this.#heroes = heroes;
    this.#asking = { mode: currentMode(), ...asking };
  }

  protected override onInput(field: HTMLInputElement | HTMLSelectElement): void {
    const { name, value } = field;
    if (name === "difficulty" || name === "bonus") this.#asking[name] = numberIn(field);
    else if (name === "hideDifficulty") this.#asking.hideDifficulty = field.matches(":checked");
    else if (name === "group") this.#asking.group = value || null;
    else if (name === "harm" || name === "mode") this.#asking[name] = value.trim();
    else if (!this.#leftOut.delete(value)) this.#leftOut.add(value);
  }

  /** A bonus die lets someone try a skill that they lack. */
  #canTry(hero: Character): boolean {
    const bonus = orRefusal(() => ({ bonus: requireBonus(this.#asking.bonus) }));
    const terms = "refusal" in bonus ? this.#terms : { ...this.#terms, ...bonus };
    return !("refusal" in orRefusal(() => answeringSide(terms, hero)));
  }

  get #asked(): Character[] {
    return this.#heroes.filter((hero) => characterAt(hero.uuid) && !this.#leftOut.has(hero.uuid) && this.#canTry(hero));
  }

  protected override context(): object {
    const { difficulty, bonus = 0, hideDifficulty, group, harm, mode = null } = this.#asking;
    const { ruleset } = this.#terms;
    const asked = this.#asked;
    const planned = orRefusal(() => planRequest(asked, this.#asking));
    const chanceOf = (hero: Character) => ("refusal" in planned || !seesOdds() ? null : chanceToAnswer(planned, hero));
    const chances = asked.flatMap((hero) => chanceOf(hero) ?? []);
    const rule = "refusal" in planned || chances.length === 0 ? null : planned.group;
    const chance = rule && groupChance(rule, chances);
    const offersOne = !group && this.#heroes.length > 1;
    return {
      title: skillNameOf(locale, this.#terms),
      subtitle: rule && groupRuleText(locale, rule, asked.length),
      img: asked.map((hero) => findOwned(hero, "skill", this.#terms.skill)?.img).find(Boolean) ?? iconPath("skills"),
      difficulty: difficultyField(ruleset, difficulty),
      bonus: { ...BONUS_RANGE, value: fieldValue(bonus) },
      hideDifficulty,
      harm,
      groups: [{ value: "", label: t("SW.Group.alone") }, ...optionsOf(GROUP_RULES, "SW.Group.rule", group ?? null)],
      modes: optionsOf(MODES, "SW.Mode", mode),
      heroes: this.#heroes.map((hero) => {
        const [own, canTry] = [chanceOf(hero), this.#canTry(hero)];
        const figure = canTry ? (own === null ? "" : percent(own)) : t("SW.Ask.cannotTry");
        const name = nameOf(hero);
        const only = offersOne && canTry && t("SW.Ask.askOnly", { name });
        return { actor: hero.uuid, name, asked: asked.includes(hero), cannotTry: !canTry, figure, only };
      }),
      odds: chance !== null && { value: percent(chance), share: Math.round(100 * chance) },
      refusal: "refusal" in planned && asked.length > 0 && planned.refusal,
      barred: "refusal" in planned,
    };
  }

  #ask(heroes: readonly Character[]): Promise<void> {
    return once(this.id, async () => {
      await requestTest(heroes, this.#asking);
      await this.close();
    });
  }

  static #onSubmit(this: AskDialog): Promise<void> {
    return this.#ask(this.#asked);
  }

  static #onOnly(this: AskDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#ask(this.#heroes.filter(({ uuid }) => uuid === dataset.actor && characterAt(uuid)));
  }
}

/** Asks for a roll. The GM is shown the chances first, unless `quick`. */
export async function promptRequest(heroes: readonly Character[], asking: Asking, quick: boolean): Promise<void> {
  requireGM();
  if (quick) await requestTest(heroes, asking);
  else await new AskDialog(heroes, asking).render({ force: true });
}
