import type { Ruleset } from "./ruleset.ts";
import { compareFromHighest } from "./score.ts";

export const BEST_TWO_SKILLS = ["combat", "athletics", "lore", "roguery", "survival", "social"] as const;

const KEEP = { mortal: 2, lesser: 3, greater: 4 };

export const bestTwo: Ruleset = {
  id: "bestTwo",
  faces: 6,
  pool: { min: 1, max: 6 },
  difficulties: { min: 1, max: 23 },
  usualDifficulty: 7,
  levels: { mortal: { min: 1, max: 4 }, god: { min: 1, max: 6 } },
  outcomes: ["success", "failure"],
  fixedSkills: BEST_TWO_SKILLS,
  everydaySkills: [],
  newHero: { points: 6, highestLevel: 4 },
  helpingLevel: 2,
  magic: "ritual",
  treatment: { skill: "survival", difficulty: 7 },

  keep: (divinity) => KEEP[divinity ?? "mortal"],
  kaboomFaces: () => null,
  target: (difficulty) => difficulty + 1,
  beats: (total) => total - 1,
  succeedsOutright: (dice, difficulty, options) => options.outright && dice >= difficulty,
  breakTie: (ours, theirs, options) => (options.tieBreak ? compareFromHighest(ours, theirs) : 0),
  fightingSkill: () => "combat",
  isRout: () => false,
  word(level) {
    if (level <= 1) return "poor";
    if (level <= 3) return "average";
    return level === 4 ? "expert" : "master";
  },
};
