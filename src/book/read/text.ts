import { type Finding, reportTo } from "../findings.ts";
import { squeeze } from "../marks/words.ts";
import { sectionRefusal } from "./assemble.ts";
import { readBlocks } from "./blocks.ts";
import { type BookDraft, type Lines, slice } from "./draft.ts";
import { takeFrontMatter } from "./front-matter.ts";
import { markdownOpenings, plainHeading } from "./markdown.ts";
import { proseOpenings } from "./prose.ts";

const LONGEST_TITLE = 80;

/** Takes the first line as the title, if it is a heading or looks like one. */
function takeTitle(opening: Lines): { title: string; rest: Lines } {
  const at = opening.lines.findIndex((line) => line.trim() !== "");
  const line = opening.lines[at]?.trim() ?? "";
  const heading = /^#{1,6} /.test(line) && !line.endsWith(" {-}");
  if (!heading && (line.length > LONGEST_TITLE || /^[-=*#]* *$|^[#>-]|[.:,]$|\[/.test(line)))
    return { title: "", rest: opening };
  const underlined = /^(?:={2,}|-{2,})$/.test(opening.lines[at + 1]?.trim() ?? "");
  return { title: plainHeading(squeeze(line.replace(/^#+/, ""))), rest: slice(opening, at + (underlined ? 2 : 1)) };
}

/** Reads numbered prose or Markdown, whichever gives more sections. */
export function readText(file: Lines): BookDraft | Finding {
  const findings: Finding[] = [];
  const report = reportTo(findings, "");
  const { settings, rest } = takeFrontMatter(file, report);

  const doubts = { prose: [...findings], markdown: [...findings] };
  const prose = proseOpenings(rest, reportTo(doubts.prose, ""));
  const tooMany = sectionRefusal(prose.length);
  if (tooMany) return tooMany;
  const markdown = markdownOpenings(rest, reportTo(doubts.markdown, ""));
  const isProse = prose.length > markdown.sure;
  const [openings, all, ends] = isProse
    ? [prose, doubts.prose, "guess" as const]
    : [markdown.openings, doubts.markdown, "soft" as const];
  const refusal = sectionRefusal(openings.length);
  if (refusal) return refusal;

  const above = slice(rest, 0, openings[0]?.index ?? 0);
  const titled = settings.title !== undefined ? { title: settings.title, rest: above } : takeTitle(above);
  return {
    settings: { ...settings, title: titled.title },
    introduction: readBlocks(titled.rest, ends, reportTo(all, "")),
    sections: openings.map(({ id, title, index, height }, at) => ({
      id,
      title,
      formerId: "",
      line: rest.first + index,
      blocks: readBlocks(slice(rest, index + height, openings[at + 1]?.index), ends, reportTo(all, id)),
    })),
    findings: all,
  };
}
