import { type Character, rulesOf } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { commonSkills, namesInPacks, skillLabel } from "../../play/world/skills.ts";
import { BEST_TWO_SKILLS } from "../../rules/best-two.ts";
import { type Named, skillKey, spelling } from "../../rules/skill-key.ts";
import type { Mistake } from "./mistake.ts";
import type { PlainVerb, Verb } from "./patterns.ts";

const kindFor = (verb: Verb | PlainVerb) => (verb === "cast" ? "spell" : "skill");

/** Each is known by its key and by its present name. Where those clash, the key wins, and then the earlier item. */
const byKeyAndName = (all: readonly (Named & { readonly shownName?: string })[]): Map<string, string> =>
  new Map([
    ...all.map(({ name }) => [skillKey(name), name] as const).reverse(),
    ...all.map(({ name }) => [spelling(name), name] as const).reverse(),
    ...all.map(({ key, name, shownName }) => [spelling(key), shownName ?? name] as const).reverse(),
  ]);

export const namesOf = (actor: Character, verb: Verb): Map<string, string> =>
  new Map([...(verb === "test" ? commonSkills(actor) : []), ...byKeyAndName(actor.owned(kindFor(verb)))]);

/** Where skills are an open list, the usual example may be the very command that has just failed. */
export function exampleFor(actor: Character): string | undefined {
  const { fixedSkills, usualDifficulty } = rulesOf(actor);
  const [skill] = actor.owned("skill");
  return skill && fixedSkills.length === 0 ? `${skill.key} ${usualDifficulty}` : undefined;
}

/** A link is read by people who lack its skill, and written before anyone has it. So any that exists will do. */
function gatherNames(kind: "skill" | "spell"): Map<string, string> {
  const tokens = canvas.tokens?.placeables.flatMap(({ actor }) => actor ?? []) ?? [];
  const owned = [...game.actors.contents, ...tokens].flatMap((actor) => actor.owned(kind));
  const packed = namesInPacks(kind).map((name) => ({ key: name, name }));
  const fixed = kind === "skill" ? BEST_TWO_SKILLS.map((key) => ({ key, name: skillLabel(key) })) : [];
  // What one actor has renamed a skill to is the last choice of name for it.
  return byKeyAndName([...fixed, ...game.items.filter((item) => item.is(kind)), ...packed, ...owned]);
}

const gathered = new Map<string, Map<string, string>>();

/** Kept for a moment, so that a page of many links searches the world once. */
export function namesInWorld(verb: Verb): Map<string, string> {
  const kind = kindFor(verb);
  const names = gathered.get(kind) ?? gatherNames(kind);
  gathered.set(kind, names);
  setTimeout(() => gathered.clear());
  return names;
}

const causeOf = ({ code, details }: Mistake, verb: Verb | PlainVerb, owner: string): string => {
  if (code === "missing") return t(`SW.Command.${verb}.missing`);
  if (code !== "unknown") return t(`SW.Mistake.${code}`, details);
  return t(`SW.Mistake.${kindFor(verb)}.${owner ? "lacked" : "unknown"}`, { ...details, name: owner });
};

/** Names a mistake and shows the right form: a command's when `owner`, the hero it was typed for, is given. */
export function explain(
  mistake: Mistake,
  verb: Verb | PlainVerb,
  owner?: string,
  words = t(`SW.Command.${verb}.example`),
): string {
  const example = `/${verb} ${words}`;
  return t("SW.Mistake.withForm", {
    cause: causeOf(mistake, verb, owner ?? ""),
    form: owner === undefined ? `[[${example}]]` : example,
  });
}
