// How a check says that it failed or could not be tried.
import { t } from "../../platform/i18n.ts";

/** Its message holds only values from the self-check's own documents. */
export class Mismatch extends Error {}

export class Skipped extends Error {}

const WAIT_MS = 3000;

export function expectSame(found: unknown, wanted: unknown): void {
  const values = { found: JSON.stringify(found ?? null), wanted: JSON.stringify(wanted) };
  if (values.found !== values.wanted) throw new Mismatch(t("SW.SelfCheck.mismatch", values));
}

/** For what Foundry does in its own time. */
export async function expectSoon(find: () => unknown, wanted: unknown): Promise<void> {
  const deadline = performance.now() + WAIT_MS;
  while (JSON.stringify(find()) !== JSON.stringify(wanted) && performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 25));
  expectSame(find(), wanted);
}

/** `what` is a selector or the name of a document type. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Mismatch(t("SW.SelfCheck.missing", { what }));
  return value;
}

export function skip(
  reason: "twoClients" | "noOtherUser" | "noPlayer" | "notDrawn" | "noKeys" | "eyes" | "harmful",
): never {
  throw new Skipped(t(`SW.SelfCheck.skip.${reason}`));
}

export const find = <E extends HTMLElement>(root: ParentNode, selector: string): E =>
  required(root.querySelector<E>(selector), selector);
