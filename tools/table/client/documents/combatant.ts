// Source: types client/documents/combatant.
import type { Schema } from "../../common/fields/nested.ts";
import { CONFIG } from "../core/config.ts";
import { game, world } from "../core/game.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { BaseDocument } from "./base.ts";
import type { Combat } from "./combat.ts";
import type { TokenDocument } from "./scene.ts";
import { baseSchema, flagField, idField, imageField, numberField, textField, typedSchema } from "./schema.ts";

export class Combatant extends BaseDocument {
  static override readonly documentName = "Combatant";
  declare readonly parent: Combat | null;
  declare name: string;
  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    const ids = { actorId: idField(), tokenId: idField(), sceneId: idField() };
    const state = { initiative: numberField(null), hidden: flagField(), defeated: flagField() };
    return {
      ...baseSchema("Combatant"),
      ...typedSchema("Combatant", "base"),
      ...ids,
      ...state,
      name: textField(),
      img: imageField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return world.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? world.actors.get(this.actorId) ?? null;
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  /** With no formula anywhere the roll fails, as Foundry's tracker button is reported to. */
  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
