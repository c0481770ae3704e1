// Writes a passage's sets, conditions and printed values as marks.
import type { Dice } from "../../marks/dice.ts";
import type { Mark } from "../../marks/mark.ts";
import type { Name, Need } from "../../marks/need.ts";
import { escapeMarkdown } from "../inline.ts";
import { readAssignments } from "./assignments.ts";
import { between, conditionOf, holding, type Ways } from "./conditions.ts";
import type { Output } from "./output.ts";
import type { Arm, Node } from "./tree.ts";
import { type Change, codeword, counter, type Variables, working } from "./variables.ts";

export const END_IF: Mark = { verb: "endif", label: "" };

export const armMark = (needs: readonly Need[], first = true): Mark =>
  first ? { verb: "if", label: "", needs } : { verb: "else", label: "", needs };

/** The marks for some code. What cannot be followed is reported. */
export function changesFor(variables: Variables, out: Output, code: string, source: string, line: number): Change[] {
  const { assignments, lost } = readAssignments(code);
  const marks = assignments.map((assignment) => variables.marksFor(assignment));
  const unfollowed = assignments[marks.indexOf(null)];
  if (lost.length > 0) out.doubt(source, line);
  else if (unfollowed) out.lostVariable(unfollowed.name, line);
  return marks.flatMap((some) => some ?? []);
}

/** Writes the arms that can be taken, each under its condition. False, with nothing written, if one is unknown. */
export function writeArms(
  variables: Variables,
  out: Output,
  arms: readonly Arm[],
  write: (body: readonly Node[]) => void,
): boolean {
  const before: Mark[] = [];
  function thrown(dice: Dice): Name {
    const name = working("die", before.length);
    before.push(counter(name, { set: true, by: 1, dice }));
    return name;
  }
  function needsFor(ways: Ways): readonly Need[] {
    if (ways.length === 1) return ways[0] ?? [];
    const name = working("any", before.length);
    before.push(codeword(name, false), ...ways.map((needs) => ({ ...codeword(name, true), needs })));
    return [holding(name)];
  }

  const possible: { arm: Arm; needs: readonly Need[] }[] = [];
  for (const arm of arms) {
    const ways = arm.code === null ? [[]] : conditionOf(arm.code, { variables, thrown });
    if (!ways) return false;
    if (ways.length > 0) possible.push({ arm, needs: needsFor(ways) });
    if (possible.at(-1)?.needs.length === 0) break;
  }
  const certain = possible[0]?.needs.length === 0;
  for (const mark of before) out.mark(mark);
  for (const [at, { arm, needs }] of possible.entries()) {
    out.moveTo(arm.line);
    if (!certain) out.mark(armMark(needs, at === 0));
    write(arm.body);
  }
  if (possible.length > 0 && !certain) out.mark(END_IF);
  return true;
}

/** Prints a variable. False if it cannot be followed. */
export function writeValue(
  variables: Variables,
  out: Output,
  code: string,
  wordsOf: (markup: string) => string,
): boolean {
  const variable = variables.get(code.trim());
  if (variable?.kind === "number") out.mark({ verb: "show", label: "", ...variable.name });
  else if (variable?.kind === "word") {
    for (const [at, word] of variable.words.slice(1).entries()) {
      out.mark(armMark([between(variable.name, at + 1, at + 1)], at === 0));
      out.put(escapeMarkdown(word.replace(/\S(?:[^]*\S)?/, wordsOf).replaceAll("\n", " ")));
    }
    if (variable.words.length > 1) out.mark(END_IF);
  } else return false;
  return true;
}
