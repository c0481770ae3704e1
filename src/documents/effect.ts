import { SYSTEM_ID } from "../platform/system.ts";

export class ShatteredEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Gear works only while it is equipped. */
  override get isSuppressed(): boolean {
    const { parent } = this;
    return super.isSuppressed || (parent instanceof Item && parent.is("gear") && !parent.system.equipped);
  }

  /** A token shows the icons of temporary effects. One that a spell laid has no duration that Foundry knows of. */
  override get isTemporary(): boolean {
    return super.isTemporary || foundry.utils.hasProperty(this.flags, `${SYSTEM_ID}.laid`);
  }
}
