import { expect, test } from "vitest";
import { csvOf } from "../../src/ui/lab/csv.ts";

test("numbers and chances are bare and unrounded, and text is quoted", () => {
  expect(csvOf({ head: ["Skill", 7], rows: [['a "b", c\nd', { chance: 1 / 3 }, null, 0]] })).toBe(
    '"Skill",7\r\n"a ""b"", c\nd",0.3333333333333333,,0\r\n',
  );
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1", "＝1"])("%j stays text in a spreadsheet", (text) => {
  expect(csvOf({ head: [text], rows: [] })).toBe(`"'${text}"\r\n`);
});
