import { type ActorKind, type Character, isCharacter } from "../../documents/actor.ts";
import { SELF_CHECK_PREFIX, selfCheckFlags } from "../../documents/self-check-mark.ts";
import { t } from "../../platform/i18n.ts";
import { emptyScene } from "../../platform/scene-map.ts";
import type { RulesetId } from "../../rules/ruleset.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { required } from "./check.ts";

type Sheet = foundry.applications.api.ApplicationV2;

export const RESERVE = 60;

const skill = (name: string) => ({ type: "skill" as const, name, system: { level: 2 } });

/** Makes one check's documents, marked for removal and closed to players. Their names are data, and not shown. */
export class Fixtures {
  readonly #tidying: (() => unknown)[] = [];
  #isOver = false;
  #scene: Scene.Implementation | undefined;

  /** The fields that every document gets. A check that has run out of time can make no more. */
  get marked() {
    if (this.#isOver) throw new Error("This check is over.");
    const _id = SELF_CHECK_PREFIX + foundry.utils.randomID(16 - SELF_CHECK_PREFIX.length);
    const flags: object = selfCheckFlags(game.user.id);
    return { _id, flags };
  }

  get named() {
    return {
      ...this.marked,
      name: t("SW.SelfCheck.title"),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    };
  }

  async actor(
    type: ActorKind = "hero",
    ruleset: RulesetId = "bestTwo",
    more: Item.CreateData[] = [],
  ): Promise<Character> {
    const reserve = { value: RESERVE, max: RESERVE };
    const system = { ruleset, endurance: reserve, will: reserve, wealth: 5 };
    const items = [skill("Lore"), skill("Combat"), ...more];
    const actor: unknown = await Actor.create({ ...this.named, type, system, items }, { keepId: true });
    return required(isCharacter(actor) ? actor : null, "Actor");
  }

  async item(type: Item.SubType): Promise<Item.Implementation> {
    return required(await Item.create({ ...this.named, type }), "Item");
  }

  async message(data: ChatMessage.CreateData): Promise<ChatMessage.Implementation> {
    return required(
      await ChatMessage.create({ ...this.marked, content: "<p>…</p>", ...data }, { keepId: true }),
      "ChatMessage",
    );
  }

  /** This check's one scene, which is never shown. `map` counts only when it is first asked for. */
  async scene(map: object = {}): Promise<Scene.Implementation> {
    const { named } = this;
    this.#scene ??= await Scene.create({
      ...emptyScene(named.name),
      ...map,
      ...named,
      active: false,
      navigation: false,
    });
    return required(this.#scene, "Scene");
  }

  /** It is unlinked, unless `given` says otherwise. */
  async token(actor: Character, given: object = {}): Promise<TokenDocument.Implementation> {
    const scene = await this.scene();
    const data = (await actor.getTokenDocument({ actorLink: false, ...given })).toObject();
    return required((await scene.createEmbeddedDocuments("Token", [data]))?.[0], "Token");
  }

  /** A tracker lists only the combats of the scene in view, so nobody sees this one. */
  async combat(tokens: readonly TokenDocument.Implementation[]): Promise<Combat.Implementation> {
    const sceneId = (await this.scene()).id;
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId }));
    return required(await Combat.create({ ...this.marked, scene: sceneId, active: false, combatants }), "Combat");
  }

  /** Opens a document's sheet until the check is over. */
  async sheet(document: { readonly sheet: unknown }): Promise<Sheet> {
    const { sheet } = document;
    const app = required(sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : null, "ApplicationV2");
    this.afterwards(() => app.close({ animate: false }));
    await openSheet(document);
    return app;
  }

  afterwards(tidy: () => unknown): void {
    this.#tidying.push(tidy);
  }

  async tidy(): Promise<void> {
    this.#isOver = true;
    await Promise.allSettled(this.#tidying.map(async (tidy) => tidy()));
  }
}

/** It passes by resolving. */
export type Check = (make: Fixtures) => unknown;
