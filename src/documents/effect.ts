export class ShatteredEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Gear works only while it is equipped. */
  override get isSuppressed(): boolean {
    const { parent } = this;
    return super.isSuppressed || (parent instanceof Item && parent.is("gear") && !parent.system.equipped);
  }
}
