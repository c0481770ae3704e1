// The server cleans core's HTML fields, and only those system paths that the manifest lists.
// Source: types common/constants and common/packages/sub-types.
import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../common/constants.ts";
import type { DocumentName } from "../common/hierarchy.ts";
import { isObject, readProperty, type Data } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

const RULES = { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES, parseStyleAttributes: false };

function cleanPath(target: unknown, [step, ...rest]: string[]): void {
  if (!isObject(target)) return;
  for (const key of Object.keys(target).filter((name) => step === "*" || name.replace(/^==/, "") === step)) {
    const value = readProperty(target, key);
    if (rest.length) cleanPath(value, rest);
    else if (typeof value === "string") Reflect.set(target, key, sanitizeHtml(value, RULES));
  }
}

export function sanitise(manifest: Manifest, name: DocumentName, type: string, data: Data): void {
  const listed = manifest.documentTypes?.[name]?.[type]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[name] ?? []), ...listed.map((field) => `system.${field}`)])
    cleanPath(data, path.split("."));
}
