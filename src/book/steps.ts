/** Long work that pauses often, so that whoever runs it can let a page draw in between. */
export type Steps<T> = Generator<void, T, void>;

const ITEMS_IN_A_STEP = 50;

export function* mapInSteps<From, To>(items: readonly From[], change: (item: From) => To): Steps<To[]> {
  const changed: To[] = [];
  for (const item of items) if (changed.push(change(item)) % ITEMS_IN_A_STEP === 0) yield;
  return changed;
}

export function allAtOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
