// Source: types client/documents/user.
import { ForcedReplacement } from "../../common/changes.ts";
import { ROLES } from "../../common/constants.ts";
import type { Schema } from "../../common/fields/nested.ts";
import { ColorField, ObjectField } from "../../common/fields/simple.ts";
import { asText, readProperty } from "../../common/objects.ts";
import { hasPermission, isGM, withGrants } from "../../common/permissions.ts";
import { game, world } from "../core/game.ts";
import type { Actor } from "./actor.ts";
import { BaseDocument } from "./base.ts";
import type { Macro } from "./macro.ts";
import type { Token } from "./scene.ts";
import { baseSchema, ForeignDocumentField, imageField, nameField, numberField } from "./schema.ts";

const HOTBAR_SLOTS = 50;

/** Targets are a Set with the few helpers that Foundry adds to it. */
class UserTargets extends Set<Token> {
  get ids(): (string | null)[] {
    return [...this].map((token) => token.id);
  }

  first(): Token | undefined {
    return [...this][0];
  }
}

export class User extends BaseDocument {
  static override readonly documentName = "User";
  declare name: string;
  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...baseSchema("User"),
      name: nameField(),
      role: numberField(ROLES.PLAYER),
      avatar: imageField(),
      color: new ColorField({ initial: "#6b6f7b" }),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === world.users.activeGM;
  }

  isDesignated(condition: (user: User) => boolean): boolean {
    return this === world.users.getDesignatedUser(condition);
  }

  hasRole(role: keyof typeof ROLES | number): boolean {
    return this.role >= (typeof role === "number" ? role : ROLES[role]);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(withGrants(this._source, game.permissions), permission);
  }

  can(action: string): boolean {
    const role = readProperty(ROLES, action);
    return typeof role === "number" ? this.hasRole(role) : this.hasPermission(action);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: world.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number | string } = {},
  ) {
    const hotbar = { ...this.hotbar };
    const free = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1).find((number) => !hotbar[number]);
    const chosen = Number(slot ?? free);
    if (!(chosen >= 1 && chosen <= HOTBAR_SLOTS)) throw new Error("Invalid hotbar slot requested.");
    if (fromSlot) delete hotbar[fromSlot];
    if (macro) hotbar[chosen] = asText(macro.id);
    else delete hotbar[chosen];
    return this.update({ hotbar: new ForcedReplacement(hotbar) });
  }
}
