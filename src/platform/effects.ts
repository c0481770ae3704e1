// The constant for this is deprecated in generation 14.
const ADD_MODE = 2 as CONST.ACTIVE_EFFECT_MODES;

/** Data for an effect that adds to one value. Generation 14 migrates this shape, which is 13's. */
export const additiveEffect = (name: string, img: string, key: string, amount: number) => ({
  name,
  img,
  changes: [{ key, mode: ADD_MODE, value: String(amount) }],
});

/** Names of the active effects that change a value of an actor. `changes` reads the same in both generations. */
export const effectsChanging = (actor: Actor.Implementation, key: string): string[] =>
  actor.appliedEffects.filter(({ changes }) => changes.some((change) => change.key === key)).map(({ name }) => name);
