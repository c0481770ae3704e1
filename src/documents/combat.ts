import { setting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";

export class ShatteredCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  static initiativeFormula: ((actor: Actor.Implementation | null) => string) | undefined;

  protected override _getInitiativeFormula(): string {
    return ShatteredCombatant.initiativeFormula?.(this.actor) ?? super._getInitiativeFormula();
  }
}

const hiddenInitiative = (combatant: Combatant.Implementation): number =>
  combatant.getFlag(SYSTEM_ID, "hiddenInitiative") ?? 0;

export class ShatteredCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /**
   * Initiative only sets the order, so it posts no card. A total in the tracker would give a skill away, so the Hidden
   * Hand shows 0 for everyone.
   */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    const [isHidden, current] = [setting("hiddenHand"), this.combatant];
    const updates = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id ?? ""))) {
      const roll = combatant.getInitiativeRoll(options.formula ?? undefined);
      const { total } = await roll.evaluate({ allowInteractive: !isHidden });
      const hidden = isHidden && { initiative: 0, flags: { [SYSTEM_ID]: { hiddenInitiative: total } } };
      updates.push({ _id: combatant.id, initiative: total, ...hidden });
    }
    if (updates.length > 0) await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    // As in Foundry's own, whoever's turn it was keeps it.
    const turn = current && options.updateTurn !== false ? this.turns.indexOf(current) : this.turn;
    if (turn !== this.turn) await this.update({ turn }, { turnEvents: false });
    return this;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const bothHidden = a.initiative === 0 && b.initiative === 0;
    return (bothHidden && hiddenInitiative(b) - hiddenInitiative(a)) || super._sortCombatants(a, b);
  }
}
