// The pages before the story: its title, the rules that it uses, ready heroes and the adventure sheet.
import type { Cast, ReadyHero } from "../../book/cast.ts";
import { isChallenge } from "../../book/marks/kinds.ts";
import type { Mark } from "../../book/marks/mark.ts";
import type { Book } from "../../book/model.ts";
import { isEmbeddedPicture } from "../../book/pictures.ts";
import type { RuleOptions } from "../../rules/options.ts";
import { limitsOf } from "../edition/cast.ts";
import { boxes, element, holding, text } from "./html.ts";
import { abilitySentences, say, type Wording } from "./sentences.ts";

/** A part that begins on a new page, and may run over several. */
export const part = (kind: string, heading: string, ...inner: readonly (string | readonly string[])[]): string =>
  element("section", { class: `part ${kind}`, "data-head": heading }, heading && holding("h2", heading), ...inner);

export function titlePage(wording: Wording, book: Book, played: boolean): string {
  const needed = !played ? "none" : book.rules;
  const inner = [
    isEmbeddedPicture(book.cover) ? element("img", { src: book.cover, alt: "" }) : "",
    holding("h1", book.title, "", wording.storyLang),
    book.author && holding("p", say(wording, "SW.Print.by", { author: book.author }), "author"),
    holding("p", say(wording, `SW.Print.needs.${needed}`), "needs"),
  ];
  return part("title", "", element("div", {}, inner));
}

export function rulesPart(wording: Wording, marks: readonly Mark[], options: RuleOptions, played: boolean): string {
  const { rules, records } = wording;
  const has = (test: (mark: Mark) => boolean) => marks.some(test);
  const uses = (...verbs: Mark["verb"][]) => has(({ verb }) => verbs.includes(verb));
  const kaboom = rules.id === "kaboom";
  const topics = {
    reading: [
      true,
      uses("back") && "back",
      uses("if") && "arms",
      has((mark) => "dice" in mark && typeof mark.dice === "object" && mark.dice !== null) && "dice",
    ],
    records: [records.codeword.size + records.counter.size > 0],
    [rules.id]: [has(isChallenge), !kaboom && options.outright && "outright"],
    will: [has(isChallenge)],
    endurance: [played],
    fights: [
      uses("fight"),
      kaboom ? "kaboom" : options.tieBreak && "ties",
      has((mark) => mark.verb === "fight" && mark.together) && "together",
      has((mark) => mark.verb === "fight" && mark.flee !== "") && "flight",
      has((mark) => mark.verb === "foe" && mark.deadly) && "blow",
    ],
    rituals: [uses("ritual")],
    spells: [uses("cast"), options.oneAbility && "oneAbility"],
  };
  const values = { drain: options.drain, loss: options.loss, kaboomFaces: options.kaboomFaces, most: rules.pool.max };
  const written = Object.entries(topics).flatMap(([topic, [used, ...more]]) => {
    const paragraphs = ["text", ...more.filter((key) => typeof key === "string")].map((key) =>
      holding("p", say(wording, `SW.Print.rules.${topic}.${key}`, values)),
    );
    return used ? [holding("h3", say(wording, `SW.Print.rules.${topic}.title`)), ...paragraphs] : [];
  });
  return part("rules", say(wording, "SW.Print.rules.title"), written);
}

function heroHtml(wording: Wording, cast: Cast, { name, about, hero }: ReadyHero): string {
  const { locale } = wording;
  const line = (key: string, items: readonly string[]) =>
    items.length > 0
      ? element("p", {}, holding("b", say(wording, `SW.Print.sheet.${key}`)), " ", text(items.join(" · ")))
      : "";
  const gear = hero.gear.map((one) => {
    const described =
      one.kind === "kit" || one.kind === "weapon"
        ? one.name
        : say(wording, `SW.Print.gear.${one.kind}`, { name: one.name });
    return one.quantity > 1 ? say(wording, "SW.Print.gear.many", { name: described, count: one.quantity }) : described;
  });
  const abilities = hero.abilities.map((ability) =>
    element(
      "p",
      { class: "ability" },
      holding("b", `${ability.name}.`),
      " ",
      text(abilitySentences(wording, ability, limitsOf(locale, cast, ability))),
    ),
  );
  return element(
    "article",
    { class: "hero" },
    holding("h3", name),
    about && holding("p", about, "about"),
    holding(
      "p",
      say(wording, "SW.Print.vitals", { endurance: hero.endurance.max, will: hero.will.max, wealth: hero.wealth }),
      "vitals",
    ),
    line(
      "skills",
      hero.skills.filter(({ level }) => level > 0).map(({ key, level }) => `${locale.skillName(key)}\u00a0${level}`),
    ),
    line("livings", hero.livings.map(locale.skillName)),
    line("spells", hero.spells.map(locale.skillName)),
    line("gear", gear),
    abilities,
  );
}

export const heroesPart = (wording: Wording, cast: Cast): string =>
  part(
    "heroes",
    say(wording, "SW.Print.heroes"),
    holding("p", say(wording, "SW.Print.chooseHero")),
    cast.heroes.map((one) => heroHtml(wording, cast, one)),
  );

const IN_A_ROW = 3;
const OPEN_SKILLS = 9;

export function sheetPart(wording: Wording, cast: Cast, marks: readonly Mark[], played: boolean): string {
  const { locale, rules, records } = wording;
  const field = (label: string, lines = 1) => element("div", { class: `field lines-${lines}` }, holding("span", label));
  const named = (key: string, lines = 1) => field(say(wording, `SW.Print.sheet.${key}`), lines);
  const row = (cells: readonly string[]) => element("div", { class: "row" }, cells);
  const rows = (key: string, cells: readonly string[]) => {
    const filled = Array.from({ length: Math.ceil(cells.length / IN_A_ROW) }, (_, at) =>
      row(cells.slice(at * IN_A_ROW, (at + 1) * IN_A_ROW)),
    );
    return cells.length > 0 ? [holding("h3", say(wording, `SW.Print.sheet.${key}`)), ...filled] : [];
  };
  const tick = (label: string) => element("div", { class: "tick" }, boxes(1), " ", holding("span", label));
  const skills =
    rules.fixedSkills.length > 0 ? rules.fixedSkills.map(locale.skillName) : Array<string>(OPEN_SKILLS).fill("");
  const abilities = [
    ...cast.heroes.flatMap(({ hero }) => hero.abilities),
    ...marks.filter((mark) => mark.verb === "ability"),
  ];
  const recovers = abilities.some(({ effect }) => effect === "recover");
  const hero = [
    row([named("name"), named("livings"), named("advances")]),
    row([named("endurance", 2), named("will", 2), named("wealth", 2)]),
    row([tick(locale.t("SW.Condition.wounded")), recovers ? tick(say(wording, "SW.Print.sheet.recovered")) : ""]),
    ...rows(
      "skills",
      skills.map((skill) => field(skill)),
    ),
    element("div", { class: "row halves" }, named("abilities", 4), named("gear", 4)),
  ];
  const asksForSpells = marks.some((mark) => "needs" in mark && mark.needs.some(({ what }) => what === "spell"));
  const rituals = new Set(marks.flatMap((mark) => (mark.verb === "ritual" && mark.stages > 1 ? [mark.key] : [])));
  return part(
    "sheet",
    say(wording, "SW.Print.sheet.title"),
    played ? hero : [],
    asksForSpells ? named("spells", 2) : "",
    rituals.size > 0 ? named("stages") : "",
    rows(
      "counters",
      [...records.counter.values()].map((name) => field(name, 2)),
    ),
    rows("codewords", [...records.codeword.values()].map(tick)),
  );
}
