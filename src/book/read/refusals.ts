import type { Finding } from "../findings.ts";
import { LIMITS } from "../model.ts";

/** Why a file is no book at all. */
export const unreadable = (code: Finding["code"], details: Finding["details"] = {}): Finding => ({
  code,
  line: 0,
  section: "",
  details,
});

/** The refusal for a file of this many bytes, if it is too large. Ask before loading one. */
export const sizeRefusal = (bytes: number): Finding | null =>
  bytes > LIMITS.megabytes * 2 ** 20 ? unreadable("tooLarge", { limit: LIMITS.megabytes }) : null;

export const sectionRefusal = (count: number): Finding | null =>
  count > LIMITS.sections ? unreadable("tooManySections", { limit: LIMITS.sections }) : null;
