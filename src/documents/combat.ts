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
  /** A roll in the chat or a total in the tracker would give a skill away, so the Hidden Hand shows 0 for everyone. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (!setting("hiddenHand")) return super.rollInitiative(ids, options);
    const updates = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id ?? ""))) {
      const { total } = await combatant.getInitiativeRoll().evaluate({ allowInteractive: false });
      updates.push({ _id: combatant.id, initiative: 0, flags: { [SYSTEM_ID]: { hiddenInitiative: total } } });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const bothHidden = a.initiative === 0 && b.initiative === 0;
    return (bothHidden && hiddenInitiative(b) - hiddenInitiative(a)) || super._sortCombatants(a, b);
  }
}
