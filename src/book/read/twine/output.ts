import { excerpt, type Report } from "../../findings.ts";
import type { Mark } from "../../marks/mark.ts";
import { writeMark } from "../../marks/write.ts";
import { JOIN } from "../draft.ts";

/** A passage's text in our own mark-up, with everything on the line that it came from. */
export class Output {
  text = "";
  /** While text from another passage is being written, the line that includes it. */
  pinned: number | null = null;
  private line: number;
  private readonly report: Report;

  constructor(first: number, report: Report) {
    [this.line, this.report] = [first, report];
  }

  moveTo(line: number): void {
    for (; this.pinned === null && this.line < line; this.line++) this.text += `\n${JOIN}`;
  }

  put(written: string): void {
    // A backslash at the end would escape a mark that followed.
    const text = /(?<!\\)\\$/.test(written.slice(-2)) ? `${written}\\` : written;
    if (this.pinned !== null) this.text += text.replaceAll(`\n${JOIN}`, "").replaceAll("\n", "<br>");
    else {
      this.text += text;
      if (text.includes("\n")) this.line += text.split("\n").length - 1;
    }
  }

  mark(mark: Mark): void {
    this.text += writeMark(mark, "{");
  }

  markFirst(mark: Mark): void {
    this.text = writeMark(mark, "{") + this.text;
  }

  /** Reports some code that is not understood. */
  doubt(source: string, line: number): void {
    if (/^[$_][\w.]+$/.test(source)) return this.lostVariable(source, line);
    this.report("macro", this.pinned ?? line, { text: excerpt(source) });
  }

  lostVariable(name: string, line: number): void {
    this.report("lostVariable", this.pinned ?? line, { text: excerpt(name) });
  }

  webLink(address: string, line: number): void {
    this.report("webLink", this.pinned ?? line, { address: excerpt(address) });
  }
}
