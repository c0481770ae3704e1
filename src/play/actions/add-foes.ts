// Puts creatures into a fight, each as a token of its own.
import { type Character, isCharacter } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { emptyScene } from "../../platform/scene-map.ts";
import { save } from "../../platform/socket.ts";
import { FOE_COUNT } from "../../rules/foes/link.ts";
import { nextNames } from "../../rules/foes/numbering.ts";
import { requireWithin } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { party, requireGM } from "../world/characters.ts";
import { canFight } from "../world/fights.ts";
import { placesFor } from "../world/foe-places.ts";
import { numberNamesakes } from "./number-foes.ts";

type Token = TokenDocument.Implementation;

export interface Foes {
  /** A world actor. */
  readonly actor: Character;
  readonly count: number;
}

/** Each foe needs a token to keep its own endurance, so a world with no scene is given an empty one. */
async function sceneFor(combat: Combat.Implementation | null | undefined): Promise<Scene.Implementation> {
  const name = t("SW.Foes.scene");
  const scene = combat?.scene ?? canvas.scene ?? game.scenes.active ?? game.scenes.getName(name);
  return scene ?? save(() => Scene.create(emptyScene(name)));
}

async function placeTokens(scene: Scene.Implementation, actor: Character, count: number): Promise<Token[]> {
  const base = actor.prototypeToken.name || actor.name;
  const taken = scene.tokens.map(({ name }) => name);
  const isAlone =
    count === 1 && !actor.prototypeToken.appendNumber && !scene.tokens.some((one) => one.actorId === actor.id);
  const names = isAlone ? [base] : nextNames(base, count, taken);
  // Foundry numbers a token by the scene in view, and there may be none.
  const unnumbered = actor.clone(
    { name: actor.name, type: actor.type, prototypeToken: { appendNumber: false } },
    { keepId: true },
  );
  const data = await Promise.all(
    placesFor(scene, actor, count).map(async (place, index) => {
      const token = await unnumbered.getTokenDocument(place, { parent: scene });
      // Linked tokens would share one endurance.
      return { ...token.toObject(), name: names[index] ?? base, actorLink: token.actorLink && isAlone };
    }),
  );
  return save(() => scene.createEmbeddedDocuments("Token", data));
}

/** An actor's tokens that stand on the scene, fit to fight and in no fight yet. */
const waitingTokens = (scene: Scene.Implementation, actor: Character): Token[] =>
  scene.tokens.filter(
    (token) =>
      token.actorId === actor.id &&
      isCharacter(token.actor) &&
      canFight(token.actor) &&
      !game.combats.some(({ combatants }) => combatants.some(({ tokenId }) => tokenId === token.id)),
  );

/** Those in plain sight come before any who are hidden. */
function nearestFirst(tokens: readonly Token[], to: Token | undefined): Token[] {
  const distance = ({ _source }: Token) => (to ? Math.hypot(_source.x - to._source.x, _source.y - to._source.y) : 0);
  return tokens.toSorted((a, b) => Number(a.hidden) - Number(b.hidden) || distance(a) - distance(b));
}

/** Reveals foes, and turns any who were neutral against the party, since the board would leave them standing by. */
async function rouse(scene: Scene.Implementation, tokens: readonly Token[]): Promise<void> {
  const { NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const changes = tokens
    .filter(({ hidden, disposition }) => hidden || disposition === NEUTRAL)
    .map(({ id, disposition }) => ({
      _id: id,
      hidden: false,
      ...(disposition === NEUTRAL && { disposition: HOSTILE }),
    }));
  if (changes.length > 0) await scene.updateEmbeddedDocuments("Token", changes);
}

const joining = ({ id, parent, actorId }: Token) => ({ tokenId: id, sceneId: parent?.id, actorId });

/** The party's tokens on the scene, or the whole party when it has none there. */
function heroesJoining(scene: Scene.Implementation, ruleset: string) {
  const heroes = party().filter((hero) => hero.system.ruleset === ruleset && !hero.has("dead"));
  const tokens = heroes.flatMap((hero) => scene.tokens.find(({ actorId }) => actorId === hero.id) ?? []);
  return tokens.length > 0 ? tokens.map(joining) : heroes.map(({ id }) => ({ actorId: id }));
}

/**
 * Adds foes to a combat: the one given, the present one, or a new one. The party joins too if no hero is in it. With
 * `usesScene`, tokens that already stand on the scene are revealed and used before any is made, beginning with those
 * nearest to the first foe, or to the party.
 */
export async function addToFight(
  foes: readonly Foes[],
  given: Combat.Implementation | null | undefined = game.combat,
  { usesScene = false } = {},
): Promise<Combat.Implementation> {
  requireGM();
  const [first] = foes;
  if (!first) throw new Refusal("noSuchActor");
  for (const { count } of foes) requireWithin(count, FOE_COUNT, "badAmount");
  const scene = await sceneFor(given);
  const tokens: Token[] = [];
  const hero = scene.tokens.find(({ actor }) => actor?.is("hero") === true);
  for (const { actor, count } of foes) {
    const waiting = usesScene ? waitingTokens(scene, actor).filter((token) => !tokens.includes(token)) : [];
    tokens.push(...nearestFirst(waiting, tokens[0] ?? hero).slice(0, count));
    if (waiting.length < count) tokens.push(...(await placeTokens(scene, actor, count - waiting.length)));
  }
  await rouse(scene, tokens);

  // A combat that is tied to a scene out of view would not show in the tracker.
  const place = scene === canvas.scene ? scene.id : null;
  const combat = given ?? (await save(() => Combat.create({ scene: place, active: true })));
  const hasHero = combat.combatants.some(({ actor }) => actor?.is("hero") === true);
  const heroes = hasHero ? [] : heroesJoining(scene, first.actor.system.ruleset);
  await save(() => combat.createEmbeddedDocuments("Combatant", [...heroes, ...tokens.map(joining)]));
  await numberNamesakes(combat);
  return combat;
}
