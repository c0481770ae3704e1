import type { Cost } from "../../../book/chance/costs.ts";
import { contentsOf } from "../../../book/contents.ts";
import type { Book } from "../../../book/model.ts";
import { type Character, isCharacter } from "../../../documents/actor.ts";
import { listOf, locale, percent, t } from "../../../platform/i18n.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { worldCharacters } from "../../../play/world/characters.ts";
import { choiceWords } from "../../../view/reader/wording.ts";
import { numeral, sectionName } from "./findings.ts";
import type { Answers } from "./jobs.ts";
import { KIND_GLYPHS } from "./map.ts";

export async function readyHeroes(): Promise<Character[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.heroes`);
  const packed: unknown[] = pack?.visible ? await pack.getDocuments() : [];
  return packed.filter(isCharacter);
}

/** The heroes who could read this book, in the groups that the list shows. */
export function heroGroups(book: Book, ready: readonly Character[]): { label: string; heroes: Character[] }[] {
  const world = worldCharacters().filter(
    (actor) => actor.is("hero") && actor.testUserPermission(game.user, "OBSERVER"),
  );
  return Object.entries({ world, ready })
    .map(([group, heroes]) => ({
      label: t(`SW.Check.heroes.${group}`),
      heroes: heroes.filter(({ system }) => system.ruleset === book.rules).sort((a, b) => a.name.localeCompare(b.name)),
    }))
    .filter(({ heroes }) => heroes.length > 0);
}

const points = (share: number): string =>
  new Intl.NumberFormat(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format(share * 100);

function nameOf(book: Book, { mark, section }: Cost): string {
  if (mark.verb === "test") return choiceWords(locale, mark);
  if (mark.verb !== "fight") return mark.name;
  const foes = contentsOf(book).get(section)?.foes ?? [];
  return listOf(foes.map(({ name }) => name));
}

/** Costs below this would show as nought. */
const LEAST_COST = 0.0005;

/** What the `author/chance` and `author/costs` partials draw. */
export function chanceContext(book: Book, answer: Answers["chance"]) {
  if ("done" in answer)
    return { done: Math.round(answer.done * 100), working: t(`SW.Check.working.${answer.seeking}`) };
  const { chance, margin, plays, costliest, stuck } = answer;
  const [greatest, kind] = [costliest[0]?.cost ?? 1, margin === 0 ? "exact" : "estimate"];
  return {
    figure: {
      kind,
      chance: kind === "exact" ? percent(chance) : t("SW.Check.about", { chance: percent(chance) }),
      sureness:
        kind === "exact"
          ? t("SW.Check.exact")
          : t("SW.Check.margin", { margin: points(margin), plays: numeral(plays) }),
      reader: t(`SW.Check.reader.${kind}`),
    },
    costs: costliest
      .filter(({ cost }) => cost >= LEAST_COST)
      .map((one) => ({
        section: one.section,
        where: sectionName(one.section),
        name: nameOf(book, one),
        glyph: KIND_GLYPHS[one.mark.verb],
        gain: `+${points(one.cost)}`,
        share: Math.round((100 * one.cost) / greatest),
      })),
    stuck: stuck.length > 0 ? t("SW.Check.stuck", { sections: listOf(stuck.slice(0, 20)) }) : "",
  };
}
