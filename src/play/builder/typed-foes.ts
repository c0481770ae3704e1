// Makes creatures from lines of text.
import { type Character, isCharacter } from "../../documents/actor.ts";
import { missingSkills } from "../../documents/fixed-skills.ts";
import { t } from "../../platform/i18n.ts";
import { iconPath } from "../../platform/system.ts";
import { armed, type FoeStats, type FoeWeapon, readStatLines, type Slip } from "../../rules/foes/stat-line.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { requireGM } from "../world/characters.ts";
import { copyOf, sortAfter } from "../world/item-copies.ts";
import { skillLabel } from "../world/skills.ts";
import { compendiumItems } from "./hero-offers.ts";

/** The reach, in paces, of a ranged weapon that a line gives a foe. */
const TYPED_REACH = 40;

/** The skills and weapons of the compendia and the world, which say what words are known. */
export type Stock = readonly Item.Implementation[];

export const loadStock = async (): Promise<Stock> => [...(await compendiumItems()), ...game.items.contents];

export function readFoes(text: string, rules: Ruleset, stock: Stock) {
  const open = stock.filter((item) => item.is("skill")).map(({ key }) => key);
  return readStatLines(text, { rules, skills: rules.fixedSkills.length > 0 ? rules.fixedSkills : open });
}

export const slipText = ({ code, ...details }: Slip): string => t(`SW.Slip.${code}`, details);

function weaponsOfFoe(foe: FoeStats, rules: Ruleset, stock: Stock): FoeWeapon[] {
  const weapons = stock.filter((item) => item.is("gear")).filter(({ system }) => system.kind === "weapon");
  const skillsFor = (ranged: boolean) =>
    weapons.flatMap(({ system }) => (system.ranged === ranged ? system.skill : []));
  return armed(foe, rules, { close: skillsFor(false), ranged: skillsFor(true) });
}

const weaponName = ({ lethality, ranged }: FoeWeapon): string =>
  ranged ? t(`SW.Weapon.ranged.${lethality}`) : t(`SW.Weapon.close.${lethality}`);

function skillItems(foe: FoeStats, rules: Ruleset, stock: Stock) {
  const levelOf = (key: string) => foe.skills.find((skill) => skill.key === key)?.level ?? rules.levels.mortal.min;
  const fixed = missingSkills(rules, []).map((data) => ({
    ...data,
    system: { ...data.system, level: levelOf(data.system.key) },
  }));
  const others = foe.skills
    .filter(({ key }) => !rules.fixedSkills.includes(key))
    .map(({ key, name, level }, index) => {
      const known = stock.findLast((item) => item.is("skill") && item.key === key);
      const data = known ? copyOf(known) : { name: name.replace(/^./u, (first) => first.toUpperCase()), system: {} };
      const sort = sortAfter([], fixed.length + index);
      return { ...data, type: "skill" as const, sort, system: { ...data.system, key, level } };
    });
  return [...fixed, ...others];
}

function creatureData(foe: FoeStats, rules: Ruleset, stock: Stock) {
  const gear = (name: string, icon: string, system: object) => ({
    type: "gear" as const,
    name,
    img: iconPath(icon),
    system: { ...system, equipped: true },
  });
  const weapons = weaponsOfFoe(foe, rules, stock).map((weapon) =>
    gear(weaponName(weapon), weapon.ranged ? "bow-arrow" : "broadsword", {
      ...weapon,
      kind: "weapon",
      reach: weapon.ranged ? TYPED_REACH : 0,
    }),
  );
  const defences = foe.defences.map((kind) =>
    gear(t(`SW.GearKind.${kind}`), kind === "shield" ? "round-shield" : "chain-mail", { kind }),
  );
  const { name, kind, nameless, endurance, will } = foe;
  const full = (max: number) => ({ value: max, max });
  return {
    type: "creature" as const,
    name,
    system: { ruleset: rules.id, kind, nameless, endurance: full(endurance), will: full(will) },
    items: [...skillItems(foe, rules, stock), ...weapons, ...defences],
    prototypeToken: { name, appendNumber: nameless },
  };
}

/** Makes a creature of each line, in order, or none if any line has a slip. */
export async function makeFoes(text: string, rules: Ruleset): Promise<Character[]> {
  requireGM();
  const stock = await loadStock();
  const lines = readFoes(text, rules, stock);
  const slips = lines.flatMap(({ line, slips: found }) =>
    found.map((slip) => t("SW.Slip.inLine", { line, slip: slipText(slip) })),
  );
  if (lines.length === 0) slips.push(t("SW.Slip.noName"));
  if (slips.length > 0) throw new Refusal("badFoe", { slips: slips.join(" ") });
  const data = lines.map(({ foe }) => ({ ...creatureData(foe, rules, stock), _id: foundry.utils.randomID() }));
  await Actor.createDocuments(data, { keepId: true });
  const made: unknown[] = data.map(({ _id }) => game.actors.get(_id));
  return made.filter(isCharacter);
}

/** What a line gives its foe, in a few words each. */
export const foeSummary = (foe: FoeStats, rules: Ruleset, stock: Stock): string[] => [
  ...foe.skills.map(({ key, level }) => t("SW.Foes.skill", { name: skillLabel(key), level })),
  t("SW.Change.endurance", { amount: foe.endurance }),
  ...(foe.will > 0 ? [t("SW.Change.will", { amount: foe.will })] : []),
  ...weaponsOfFoe(foe, rules, stock).map(weaponName),
  ...foe.defences.map((kind) => t(`SW.GearKind.${kind}`)),
  ...(foe.nameless ? [t("SW.Foes.nameless")] : []),
];
