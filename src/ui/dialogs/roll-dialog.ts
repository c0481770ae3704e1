import type { Character } from "../../documents/actor.ts";
import { orRefusal, t } from "../../platform/i18n.ts";
import { MODES } from "../../platform/modes.ts";
import { templatePath } from "../../platform/system.ts";
import { characterAt, nameOf } from "../../play/world/characters.ts";
import { commonSkills, shownSkillsOf } from "../../play/world/skills.ts";
import { checkPreconditions } from "../../play/world/stakes/kinds.ts";
import type { Card } from "../../rules/card.ts";
import { BONUS_RANGE } from "../../rules/pool.ts";
import { once } from "../shared/busy.ts";
import { difficultyField, fieldValue, numberIn, optionsOf } from "../shared/options.ts";
import { ShatteredWindow } from "../shared/window.ts";
import { aimAfter, aimOf } from "./aim.ts";
import { labelAmong } from "./opponents.ts";
import { previewOf } from "./preview.ts";
import { canChallenge, challenges, type Choices, type Prompt, startPrompt } from "./prompt.ts";

/** A choice among items, or of none of them; null when there are no items. */
function itemOptions(items: readonly { id: string | null; name: string }[], chosen: string, none: string) {
  const options = [{ id: "", name: none }, ...items];
  return items.length > 0 ? options.map(({ id, name }) => ({ value: id, label: name, selected: id === chosen })) : null;
}

/** A tick for each living. However many fit, they give one die, so ticking one clears the others. */
const livingTicks = (actor: Character, chosen: string) =>
  actor.owned("living").map(({ id, name }) => ({ id, name, ticked: id === chosen }));

const tickedIn = (field: HTMLInputElement | HTMLSelectElement): string =>
  field.matches(":checked") ? field.value : "";

/** The skills that an actor can be taken to have, at some level, by someone who has not seen their sheet. */
const anyonesSkills = (actor: Character) =>
  [...commonSkills(actor)].map(([id, name]) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name));

/** What the writer would refuse a planned test for, such as a ritual in a fight. */
function obstacleTo(card: Card): { refusal: string; barred: true } | null {
  const checked = card.stake.kind === "none" ? card : orRefusal(() => checkPreconditions(card));
  return "refusal" in checked ? { refusal: checked.refusal, barred: true } : null;
}

export class RollDialog extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sw-roll-dialog"],
    tag: "form",
    position: { width: 380 },
    form: { handler: RollDialog.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = { body: { template: templatePath("dialogs/roll") } };

  readonly #prompt: Prompt;
  readonly #choices: Choices;

  constructor(prompt: Prompt, choices: Choices) {
    super({ window: { title: "SW.Dialog.title" } });
    this.#prompt = prompt;
    this.#choices = choices;
  }

  protected override onInput(field: HTMLInputElement | HTMLSelectElement): void {
    const { name } = field;
    if (name === "difficulty" || name === "bonus") this.#choices[name] = numberIn(field);
    else if (name === "hideDifficulty") this.#choices[name] = field.matches(":checked");
    else if (name === "living") this.#choices.living = tickedIn(field);
    else if (name === "mode" || name === "other" || name === "against" || name === "ownSkill")
      this.#choices[name] = field.value;
    else if (name === "theirLiving") this.#choices.theirs = { living: tickedIn(field) };
    else Object.assign(this.#choices, aimAfter(field, this.#choices, this.#prompt));
    if (name === "other") Object.assign(this.#choices, { against: "", theirs: { living: "" }, far: undefined });
  }

  /** An opponent's skills and livings are shown only to someone who may read their sheet. */
  #opponentsOptions(): object {
    const { other, against, theirs } = this.#choices;
    const opponent = characterAt(other);
    if (!opponent) return {};
    const { asks } = this.#prompt;
    const isKnown = opponent.testUserPermission(game.user, "OBSERVER");
    const skills = isKnown ? shownSkillsOf(opponent) : anyonesSkills(opponent);
    const mayAsk = canChallenge(this.#prompt, this.#choices);
    const unchosen = t(mayAsk ? "SW.Dialog.theyChoose" : "SW.Dialog.sameSkill");
    return {
      against: asks.includes("against") && (!mayAsk || game.user.isGM) && itemOptions(skills, against, unchosen),
      theirLivings:
        isKnown &&
        !challenges(this.#prompt, this.#choices) &&
        asks.includes("theirs") &&
        livingTicks(opponent, theirs.living),
    };
  }

  protected override context(): object {
    const { actor, title, img, asks, others } = this.#prompt;
    const choices = this.#choices;
    return {
      title,
      img,
      name: nameOf(actor),
      difficulty: asks.includes("difficulty") && {
        ...difficultyField(actor.system.ruleset, choices.difficulty),
        canHide: game.user.isGM,
        hidden: choices.hideDifficulty,
      },
      bonus: asks.includes("bonus") && { ...BONUS_RANGE, value: fieldValue(choices.bonus) },
      ownSkills:
        asks.includes("ownSkill") && itemOptions(shownSkillsOf(actor), choices.ownSkill, t("SW.Dialog.sameSkill")),
      livings: livingTicks(actor, choices.living),
      modes: asks.includes("mode") && optionsOf(MODES, "SW.Mode", choices.mode),
      others: others && {
        label: others.label,
        options: others.actors.map((other) => ({
          value: other.uuid,
          label: labelAmong(others.actors, other),
          selected: other.uuid === choices.other,
        })),
      },
      ...this.#opponentsOptions(),
      ...orRefusal(() => {
        const card = this.#prompt.plan(choices);
        return { ...previewOf(card), ...obstacleTo(card) };
      }),
      ...aimOf(choices, this.#prompt),
      ...(challenges(this.#prompt, choices) && { challenges: true, odds: null }),
    };
  }

  /** A refusal leaves the dialog open, with what was typed. */
  static #onSubmit(this: RollDialog): Promise<void> {
    return once(this.id, async () => {
      await startPrompt(this.#prompt, this.#choices);
      await this.close();
    });
  }
}
