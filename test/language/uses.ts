// Finds the language keys that the source asks for. The type checker says what each computed key can be.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { inProject } from "../../tools/build/paths.ts";

/** Stands for a part of a key that the types do not narrow down. */
export const ANY = "*";

const isKey = (text) => /^(SW|TYPES)\.[\w.*]+$/.test(text);

function valuesOf(type) {
  if (type.isUnionType()) return type.getTypes().flatMap(valuesOf);
  if (type.isStringLiteralType()) return [type.value];
  return [ANY];
}

const combined = (starts, ends) => starts.flatMap((start) => ends.map((end) => start + end));

function textsOf(node, checker) {
  if (!is.isTemplateExpression(node)) return [node.text];
  const narrowed = (expression) => valuesOf(checker.getNonNullableType(checker.getTypeAtLocation(expression)));
  const [first] = node.templateSpans;
  if (!/^(SW|TYPES)\./.test(node.head.text) && (node.head.text || !first.literal.text.startsWith("."))) return [];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) => combined(combined(starts, narrowed(expression)), [literal.text]),
    [node.head.text],
  );
}

/** What a call adds to a key: `tCount` its plural forms, and `optionsOf(values, prefix)` and its like each value. */
function endingsFor(node, checker) {
  let argument = node;
  while (is.isConditionalExpression(argument.parent)) argument = argument.parent;
  const call = argument.parent;
  if (!is.isCallExpression(call)) return [""];
  if ((call.expression.name ?? call.expression).text === "tCount") return [".one", ".other"];
  const before = call.arguments[call.arguments.indexOf(argument) - 1];
  const list = before && checker.getTypeAtLocation(before);
  if (!list || !checker.isArrayLikeType(list)) return [""];
  return combined(["."], checker.getTypeArguments(list).flatMap(valuesOf));
}

function visit(node, action) {
  action(node);
  node.forEachChild((child) => visit(child, action));
}

/** Each key that the scripts ask for, with its file, and every word that could fill an `ANY`. */
export function usesInScripts() {
  const api = new API({ cwd: inProject() });
  try {
    const openProjects = ["src", "src/offline", "src/cli"].map((folder) => inProject(folder, "tsconfig.json"));
    const sources = new Map(
      api
        .createSnapshot({ openProjects })
        .getProjects()
        .flatMap((project) => project.program.getSourceFileNames().map((path) => [path, project])),
    );
    const [uses, words] = [[], new Set()];
    for (const [path, { program, checker }] of sources) {
      const file = relative(inProject(), path).replaceAll("\\", "/");
      if (!file.startsWith("src/")) continue;
      visit(program.getSourceFile(path), (node) => {
        if (is.isStringLiteral(node)) words.add(node.text);
        if (is.isPropertyAssignment(node) || is.isShorthandPropertyAssignment(node)) words.add(node.name.text);
        if (!is.isStringLiteral(node) && !is.isNoSubstitutionTemplateLiteral(node) && !is.isTemplateExpression(node))
          return;
        const keys = textsOf(node, checker).filter(isKey);
        if (keys.length > 0) uses.push(...combined(keys, endingsFor(node, checker)).map((key) => ({ key, file })));
      });
    }
    return { uses, words };
  } finally {
    api.close();
  }
}

export const usesInTemplate = (text, file) =>
  [...text.matchAll(/["']((?:SW|TYPES)\.[\w.]+)["']/g)].map(([, key]) => ({
    key: key.endsWith(".") ? key + ANY : key,
    file,
  }));

export const usesInTemplates = () =>
  readdirSync(inProject("templates"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".hbs"))
    .map((name) => join("templates", name))
    .flatMap((file) => usesInTemplate(readFileSync(inProject(file), "utf8"), file));
