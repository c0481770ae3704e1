// Which story format a story is written for, and so which mark-up its passages have.
import type { Report } from "../../findings.ts";
import type { Lines } from "../draft.ts";
import { CHAPBOOK, MODIFIER, readVariables, SNOWMAN } from "./chapbook.ts";
import { COMMON, WIKI } from "./common.ts";
import { HARLOWE } from "./harlowe.ts";
import { type Grammar, grammarOf, type Rule, Scan } from "./scanner.ts";
import { SUGARCUBE } from "./sugarcube.ts";
import type { Node } from "./tree.ts";

interface Format {
  readonly named: RegExp;
  /** Mark-up that gives it away, in a story that does not name its format. */
  readonly sign: RegExp;
  readonly rules: readonly Rule[];
}

const sugarcube: Format = {
  named: /sugar|jonah|responsive/i,
  sign: /<<(?:\/\w|set |if |print |link |goto |display |include |back|return)/,
  rules: [...SUGARCUBE, ...WIKI],
};
const chapbook: Format = {
  named: /chapbook/i,
  sign: new RegExp(
    `${MODIFIER.source}|\\{(?:embed \\w+|back link|link to|[a-z ]{1,20} for:|[a-z]{1,20}\\.[a-z]{1,20}\\})|^[\\w.]+: .*\\n--$`,
    "im",
  ),
  rules: CHAPBOOK,
};
const FORMATS: readonly Format[] = [
  { named: /snowman/i, sign: /<%[=-]?\s/, rules: SNOWMAN },
  chapbook,
  sugarcube,
  {
    named: /harlowe/i,
    sign: /\((?:set|if|unless|go-?to|display|print|link[\w-]*|click[\w-]*|text-\w+|colou?r|font|align|live|either|random):|\([a-z-]{1,30}:(?: ?\)| ?["$])|^=+><=+$|\|\w+>\[|\]<\w+\|/im,
    rules: [...HARLOWE, ...WIKI],
  },
];

export type PassageParser = (body: Lines, joined: boolean, report: Report) => Node[];

/** With no format named and none to be seen, the mark-up is SugarCube's, which is Twee's oldest. */
export function parserFor(named: string, bodies: readonly Lines[], names: ReadonlySet<string>): PassageParser {
  const declared = FORMATS.filter((format) => format.named.test(named));
  const seen = () => FORMATS.filter(({ sign }) => bodies.some(({ lines }) => sign.test(lines.join("\n"))));
  const found = declared.length > 0 ? declared : seen();
  const formats = found.length > 0 ? found : [sugarcube];
  const own = formats.flatMap(({ rules }) => rules);
  const early = own.filter((rule) => rule.early);
  const grammar: Grammar = grammarOf([...new Set([...early, ...COMMON, ...own])]);
  return ({ lines, first }, joined, report) => {
    const scan = new Scan(lines.join("\n"), first, names, report);
    scan.depth.joined = Number(joined);
    if (formats.includes(chapbook)) readVariables(scan, first);
    scan.run(grammar);
    for (const open of scan.closers.toReversed()) open.close();
    return scan.tree.root;
  };
}
