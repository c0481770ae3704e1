import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

export const isSlug = (text: string): boolean => /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text);

/** The id for a path of slugs. Worlds link to these ids, so this function must never change. */
export function idOf(...path: string[]): string {
  const digest = createHash("sha256").update(path.join("/")).digest();
  return Array.from(digest.subarray(0, ID_LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}

/** For a second entry of one name. It sorts after the first, which is then the one that a search by name still finds. */
export const addedId = (...path: string[]): string => `zz${idOf(...path).slice(2)}`;
