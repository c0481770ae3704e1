/** A name as a key: lower case, unaccented, with hyphens between words, in any script. */
export const skillKey = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .normalize("NFC");

/** The same with its accents kept. Two names are one name when these are equal. */
export const spelling = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

export interface Named {
  readonly key: string;
  readonly name: string;
}

const isAccented = (text: string): boolean => spelling(text) !== skillKey(text);

/** "Epee" may stand for "Épée", but "Läs" is not "Lås". */
export const differInAccents = (a: string, b: string): boolean =>
  skillKey(a) === skillKey(b) && spelling(a) !== spelling(b) && isAccented(a) && isAccented(b);

/** The one that a key or a name means. An exact match comes first, and then one with the accents left off. */
export function findNamed<T extends Named>(all: readonly T[], wanted: string): T | undefined {
  const [exact, loose] = [spelling(wanted), skillKey(wanted)];
  const keyed = all.filter(({ key }) => key === wanted || key === exact);
  const hasName = ({ name }: T) => name === wanted || (exact !== "" && spelling(name) === exact);
  // A key has accents only where another skill has the plain one.
  const isNear = ({ key, name }: T) =>
    loose !== "" && !isAccented(key) && !differInAccents(name, wanted) && [key, skillKey(name)].includes(loose);
  return keyed.find(hasName) ?? keyed[0] ?? all.find(hasName) ?? all.find(isNear);
}

/** The key for a new name. It keeps its accents if the plain key belongs to a name that has others. */
export function keyAmong(others: readonly Named[], name: string): string {
  const [exact, loose] = [spelling(name), skillKey(name)];
  if (exact === loose || others.some(({ key }) => key === exact)) return exact;
  return others.some((other) => other.key === loose && differInAccents(other.name, name)) ? exact : loose;
}

/** Every key that means this one: its own, and its present name's unless that means another. */
export function keysOf<T extends Named>(all: readonly T[], one: T): string[] {
  const byName = skillKey(one.name);
  return byName !== one.key && findNamed(all, byName) === one ? [one.key, byName] : [one.key];
}
