// Holds a translation to its glossary.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { inProject } from "../../tools/build/paths.ts";

export const readGlossary = (...folder) => parse(readFileSync(inProject("lang", ...folder, "glossary.yaml"), "utf8"));

/** Names and portraits, and words that are typed in English. */
const FREE_TEXT = /^SW\.(Cast|Foes\.example|Command\.\w+\.example)\b/;

const isAmong = (keys, key) => keys?.some((one) => key === one || key.startsWith(`${one}.`));
const wordsOf = (text) => text.replace(/\{[^}]*\}/g, "");

/** Each text whose English has a term and which lacks the glossary's word for it. Both languages are flat maps. */
export const lapsesIn = (translation, english, terms, glossary) =>
  Object.entries(terms).flatMap(([term, { finds = `${term}s?`, notIn }]) => {
    const { is, stems = [is], except } = glossary[term];
    const pattern = new RegExp(`\\b(${finds})\\b`, "i");
    return [...translation].flatMap(([key, text]) => {
      const applies = pattern.test(wordsOf(english.get(key) ?? "")) && !FREE_TEXT.test(key) && !isAmong(notIn, key);
      const keeps = stems.some((stem) => wordsOf(text).toLowerCase().includes(stem.toLowerCase()));
      return applies && !keeps && !isAmong(except, key) ? `${key} lacks "${is}" for "${term}": ${text}` : [];
    });
  });
