import { CreatureData, GodData, HeroData } from "./actor/models.ts";
import { AbilityData, GearData, LivingData, SkillData, SpellData, TraitData } from "./item/models.ts";
import { DeedData } from "./message/deed.ts";
import { ItemCardData } from "./message/item.ts";
import { RequestData } from "./message/request.ts";
import { FightEndData, RoundData } from "./message/round.ts";
import { TestData } from "./message/test.ts";

/** Every sub-type, as `system.json` declares them. */
export const MODELS = {
  Actor: { hero: HeroData, creature: CreatureData, god: GodData },
  Item: {
    skill: SkillData,
    living: LivingData,
    ability: AbilityData,
    spell: SpellData,
    gear: GearData,
    trait: TraitData,
  },
  ChatMessage: {
    test: TestData,
    request: RequestData,
    deed: DeedData,
    item: ItemCardData,
    round: RoundData,
    fightEnd: FightEndData,
  },
};
