import { type Ruleset, SKILL_WORDS } from "./ruleset.ts";

const TARGET_PER_LEVEL = 6;
const LEVELS = { min: 0, max: 30 };

const EVERYDAY_SKILLS =
  "athletics brawling climbing cookery cudgels deceit foraging haggling knives menace noticing persuasion riding stealth swimming".split(
    " ",
  );

export const kaboom: Ruleset = {
  id: "kaboom",
  faces: 10,
  pool: { min: 1, max: 50 },
  difficulties: { min: 1, max: 50 },
  usualDifficulty: 2,
  levels: { mortal: LEVELS, god: LEVELS },
  outcomes: ["criticalSuccess", "success", "minimalSuccess", "failure", "criticalFailure"],
  fixedSkills: [],
  everydaySkills: EVERYDAY_SKILLS,
  newHero: { points: 20, highestLevel: 4 },
  helpingLevel: 1,
  magic: "spell",
  treatment: { skill: "healing", difficulty: 2 },

  keep: () => null,
  kaboomFaces: (options) => options.kaboomFaces,
  target: (level) => TARGET_PER_LEVEL * level,
  beats: (total) => Math.floor(total / TARGET_PER_LEVEL),
  succeedsOutright: () => false,
  breakTie: () => 0,
  fightingSkill: (weaponSkill) => weaponSkill || "brawling",
  isRout: (winnerTotal, loserTotal) => winnerTotal >= 2 * loserTotal,
  word: (level) => SKILL_WORDS[Math.ceil(Math.max(0, level) / 2)] ?? "master",
};
