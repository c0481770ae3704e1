// Reads a foe from one line of text: `Dock Tough: combat 2, athletics 3, endurance 5, weapon light`.
import { WEAPON_CLASSES, type WeaponClass } from "../final-blow.ts";
import { nearestWord } from "../nearest-word.ts";
import { USUAL_RESERVES } from "../new-hero.ts";
import { isWithin, type Range } from "../numbers.ts";
import type { Ruleset } from "../ruleset.ts";
import { skillKey } from "../skill-key.ts";

export const CREATURE_KINDS = ["person", "fey", "spirit", "monster"] as const;
const DEFENCES = ["shield", "armour", "plate"] as const;
const RESERVES = { endurance: { min: 1, max: 999 }, will: { min: 0, max: 999 } };
const WEAPON_WORDS = ["weapon", "ranged"] as const;
const LONE_WORDS = [...DEFENCES, ...CREATURE_KINDS, "named", "nameless"];
const SPELLINGS = new Map([["armor", "armour"]]);

export interface FoeWeapon {
  readonly lethality: WeaponClass;
  readonly ranged: boolean;
  /** Key of the skill that the line names for it; empty if it names none. */
  readonly skill: string;
}

export interface FoeStats {
  name: string;
  skills: { key: string; name: string; level: number }[];
  endurance: number;
  will: number;
  weapons: FoeWeapon[];
  defences: (typeof DEFENCES)[number][];
  kind: (typeof CREATURE_KINDS)[number];
  nameless: boolean;
}

/** Something in a line that cannot be read, with what may have been meant. */
export interface Slip extends Partial<Range> {
  readonly code: "noName" | "unknown" | "misspelt" | "needsNumber" | "badNumber" | "badWeapon" | "twice";
  readonly value: string;
  readonly suggestion?: string;
}

/** `skills` holds the keys that are known. Where skills are an open list, a word that is close to none is a new one. */
export interface FoeVocabulary {
  readonly rules: Ruleset;
  readonly skills: readonly string[];
}

function unknownWord(value: string, known: readonly string[]): Slip {
  const suggestion = nearestWord(skillKey(value), known);
  return suggestion ? { code: "misspelt", value, suggestion } : { code: "unknown", value };
}

const badNumber = (value: string, range: Range): Slip => ({ code: "badNumber", value, ...range });

/** `weapon light`, `light weapon`, `ranged heavy` or `weapon ordinary spears`. */
function readWeapon(foe: FoeStats, words: readonly string[], { skills }: FoeVocabulary): Slip | null {
  const rest = words.filter((word) => !WEAPON_WORDS.some((one) => one === word));
  const lethality = WEAPON_CLASSES.find((one) => rest.includes(one));
  const skill = skillKey(rest.filter((word) => word !== lethality).join(" "));
  const known = [...skills, ...foe.skills.map(({ key }) => key)];
  if (skill && !known.includes(skill)) {
    const slip = unknownWord(skill, [...WEAPON_CLASSES, ...known]);
    return slip.suggestion ? slip : { code: "badWeapon", value: skill };
  }
  foe.weapons.push({ lethality: lethality ?? "ordinary", ranged: words.includes("ranged"), skill });
  return null;
}

function readLoneWord(foe: FoeStats, part: string, { skills }: FoeVocabulary): Slip | null {
  const word = SPELLINGS.get(skillKey(part)) ?? skillKey(part);
  const [defence, kind] = [DEFENCES.find((one) => one === word), CREATURE_KINDS.find((one) => one === word)];
  const numbered = [...Object.keys(RESERVES), ...skills];
  if (numbered.includes(word)) return { code: "needsNumber", value: part };
  if (defence) foe.defences.push(defence);
  else if (kind) foe.kind = kind;
  else if (!LONE_WORDS.includes(word)) {
    return unknownWord(part.split(/\s+/)[0] ?? part, [...LONE_WORDS, ...WEAPON_WORDS, ...numbered]);
  }
  return null;
}

function readNumbered(foe: FoeStats, label: string, typed: string, { rules, skills }: FoeVocabulary): Slip | null {
  const [key, number] = [skillKey(label), Number(typed)];
  if (key === "endurance" || key === "will") {
    foe[key] = number;
    return isWithin(number, RESERVES[key]) ? null : badNumber(`${label} ${typed}`, RESERVES[key]);
  }
  const isQuoted = /^".+"$/.test(label);
  if (key === "" || (!isQuoted && !skills.includes(key))) {
    const slip = unknownWord(label, [...Object.keys(RESERVES), ...skills]);
    // A number inside the name means that a comma was left out.
    if (key === "" || slip.suggestion || rules.fixedSkills.length > 0 || /\d/.test(key)) return slip;
  }
  if (!isWithin(number, rules.levels.mortal)) return badNumber(`${label} ${typed}`, rules.levels.mortal);
  foe.skills.push({ key, name: label.replaceAll('"', ""), level: number });
  return null;
}

const NUMBERED = /^(.*?[^\d\s:=+.-])[\s:=]*([+-]?\d+(?:\.\d+)?)$/;

/** A foe with no will is nameless, unless the line says `named` or `nameless`. */
export function readStatLine(line: string, vocabulary: FoeVocabulary): { foe: FoeStats; slips: Slip[] } {
  const [, name = "", body = ""] = /^(?:[-*•]\s+)?([^:]*):(.*)$/s.exec(line.replace(/[“”„]/g, '"').trim()) ?? [];
  const foe: FoeStats = {
    name: name.trim().replace(/^\*\*(.+)\*\*$/, "$1"),
    skills: [],
    ...USUAL_RESERVES.creature,
    weapons: [],
    defences: [],
    kind: "person",
    nameless: true,
  };
  if (!foe.name) return { foe, slips: [{ code: "noName", value: line.trim() }] };
  const parts = body
    .replace(/[«»]\s*([^«»]*?)\s*[«»]/g, '"$1"')
    .split(/[,;]/)
    .map((part) => part.trim().replace(/\.$/, ""))
    .filter(Boolean);
  const wordsOf = (part: string) => skillKey(part).split("-");
  const isWeapon = (part: string) => !part.startsWith('"') && WEAPON_WORDS.some((word) => wordsOf(part).includes(word));
  const seen = new Set<string>();
  const read = (part: string): Slip | null => {
    if (isWeapon(part)) return readWeapon(foe, wordsOf(part), vocabulary);
    const [, label, number = ""] = NUMBERED.exec(part) ?? [];
    if (label === undefined) return readLoneWord(foe, part, vocabulary);
    if (seen.has(skillKey(label))) return { code: "twice", value: label };
    seen.add(skillKey(label));
    return readNumbered(foe, label, number, vocabulary);
  };
  // Weapons come last, since one may name a skill that the line brings in after it.
  const slips = [...parts.filter((part) => !isWeapon(part)), ...parts.filter(isWeapon)].flatMap(
    (part) => read(part) ?? [],
  );
  const says = (word: string) => parts.some((part) => skillKey(part) === word);
  foe.nameless = says("nameless") || (foe.will === 0 && !says("named"));
  return { foe, slips };
}

/** Reads each line that is not blank. Lines are numbered from 1. */
export const readStatLines = (text: string, vocabulary: FoeVocabulary) =>
  text
    .split(/\r?\n/)
    .flatMap((line, index) => (line.trim() ? { line: index + 1, ...readStatLine(line, vocabulary) } : []));

/**
 * The foe's weapons, each with the skill to use: the one named, or else the foe's best among `weaponSkills`. A foe
 * with such a skill and no weapon is given one, or it would fight as if untrained.
 */
export function armed(
  foe: FoeStats,
  rules: Ruleset,
  weaponSkills: { readonly close: readonly string[]; readonly ranged: readonly string[] },
): FoeWeapon[] {
  const bare = rules.fightingSkill(null);
  const best = (keys: readonly string[]) =>
    foe.skills.filter(({ key }) => keys.includes(key)).sort((a, b) => b.level - a.level)[0]?.key;
  const close = best([bare, "combat", ...weaponSkills.close]) ?? bare;
  const weapons = foe.weapons.map((weapon) => ({
    ...weapon,
    skill: weapon.skill || ((weapon.ranged ? best(weaponSkills.ranged) : undefined) ?? close),
  }));
  if (weapons.some(({ ranged }) => !ranged) || rules.fightingSkill(close) === bare) return weapons;
  return [...weapons, { lethality: close === "combat" ? "unarmed" : "ordinary", ranged: false, skill: close }];
}
