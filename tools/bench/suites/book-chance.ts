import { winChanceOf } from "../../../src/book/chance/chance.ts";
import { readBook } from "../../../src/book/read/read-book.ts";
import type { Hero } from "../../../src/book/story/hero.ts";
import { seededRandom } from "../../../src/odds/seeded.ts";
import { BEST_TWO_SKILLS } from "../../../src/rules/best-two.ts";
import { DEFAULT_OPTIONS } from "../../../src/rules/options.ts";
import type { Job, Suite } from "../suite.ts";

const [SECTIONS, CODEWORDS, MOST_MEGABYTES] = [400, 40, 500];

/** A book of forks, tests and fights. Its first half gives codewords, each of which spares a test in the second. */
function codewordBook(seed: number): string {
  const random = seededRandom(seed);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const [won, lost, apart] = [SECTIONS - 1, SECTIONS, SECTIONS / 2 / CODEWORDS];
  const bodies = Array.from({ length: SECTIONS - 2 }, (_, at) => {
    const on = () => Math.min(won, at + 1 + upTo(5));
    const test = (fail: number) => `[[/test ${BEST_TWO_SKILLS[upTo(5)]} ${3 + upTo(3)} pass=${on()} fail=${fail}]]`;
    const word = `c${Math.floor(at / apart) % CODEWORDS}`;
    if (at % apart === 2)
      return at < SECTIONS / 2
        ? `[[/gain codeword ${word}]] [${at + 2}]`
        : `[[/go ${on()} if=codeword:${word}]] ${test(lost)}`;
    if (at % 40 === 13) return `[[/foe Bandit dice=2 endurance=6]] [[/fight win=${at + 2} lose=${lost}]]`;
    if (at % 50 === 34) return `[[/rest]] [${at + 2}]`;
    return random() < 0.3 ? `[${at + 2}] [${on()}]` : `[[/lose endurance 1 if=endurance:9]] ${test(at + 2)}`;
  });
  return [...bodies, "[[/end good]]", "[[/end bad]]"].map((body, at) => `## ${at + 1}\n\n${body}\n`).join("\n");
}

const HERO: Hero = {
  ruleset: "bestTwo",
  skills: BEST_TWO_SKILLS.map((key, at) => ({ key, level: 2 + (at % 2), divinity: null })),
  livings: [],
  abilities: (["raise", "rerollOne", "addDie"] as const).map((effect) => ({
    id: effect,
    name: effect,
    effect,
    cost: 1,
    skills: [],
  })),
  spells: [],
  gear: [],
  endurance: { value: 12, max: 12 },
  will: { value: 6, max: 6 },
  wealth: 2,
  advances: 0,
  conditions: [],
  recovered: false,
};

const job =
  (seed: number): Job =>
  async () => {
    const { book } = readBook(new TextEncoder().encode(codewordBook(seed)));
    if (!book) throw new Error("The book was refused.");
    return () => {
      const { chance, margin } = winChanceOf({ book, options: DEFAULT_OPTIONS }, HERO);
      const megabytes = process.resourceUsage().maxRSS / 1024;
      if (margin > 0.02 || megabytes > MOST_MEGABYTES) throw new Error(`A margin of ${margin}, in ${megabytes} MB.`);
      return chance;
    };
  };

export const cases: Suite = [{ name: `${SECTIONS} sections, ${CODEWORDS} codewords`, ours: job(1), budgetMs: 5000 }];
