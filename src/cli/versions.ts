const VERSION = /^v?(\d+(?:\.\d+)*)(?:-([^+]+))?/;

const compare = new Intl.Collator("en", { numeric: true }).compare;

/** Whether version `a` comes after `b`. A pre-release comes before its release; text that is no version is not newer. */
export function isNewer(a: string, b: string): boolean {
  const [, releaseA, preA] = VERSION.exec(a) ?? [];
  const [, releaseB, preB] = VERSION.exec(b) ?? [];
  if (!releaseA || !releaseB) return false;
  if (releaseA !== releaseB) return compare(releaseA, releaseB) > 0;
  return preB !== undefined && (preA === undefined || compare(preA, preB) > 0);
}
