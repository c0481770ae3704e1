import { SYSTEM_ID } from "../platform/system.ts";

/** Values of an effect's `showIcon`, which only generation 14 has. */
export const SHOW_ICON = { ifTemporary: 1, always: 2 };

/** Whether a spell laid it. Such an effect has no duration that Foundry knows of, but its token should show it. */
const isLaid = ({ flags }: { readonly flags: object }): boolean =>
  foundry.utils.hasProperty(flags, `${SYSTEM_ID}.laid`);

export class ShatteredEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Gear works only while it is equipped. */
  override get isSuppressed(): boolean {
    const { parent } = this;
    return super.isSuppressed || (parent instanceof Item && parent.is("gear") && !parent.system.equipped);
  }

  /** In 13 a token shows the icons of temporary effects. 14 tracks those, to end them by a clock that is not ours. */
  override get isTemporary(): boolean {
    return super.isTemporary || (game.release.generation < 14 && isLaid(this));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (isLaid(this) && Reflect.get(this, "showIcon") === SHOW_ICON.ifTemporary)
      Object.assign(this, { showIcon: SHOW_ICON.always });
  }
}
