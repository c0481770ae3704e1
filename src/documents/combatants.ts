export const combatantsOf = (actor: Actor.Implementation): Combatant.Implementation[] =>
  game.combats.contents.flatMap((combat) => combat.combatants.filter((one) => one.actor?.uuid === actor.uuid));
