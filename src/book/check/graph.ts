/** All that can be reached from the roots, themselves included. */
export function reachable<T>(roots: Iterable<T>, next: (node: T) => Iterable<T>): Set<T> {
  const seen = new Set(roots);
  // A set's iterator visits what is added while it runs.
  for (const node of seen) for (const other of next(node)) seen.add(other);
  return seen;
}

export function reversedGraph<T>(nodes: Iterable<T>, next: (node: T) => Iterable<T>): (node: T) => readonly T[] {
  const sources = new Map<T, T[]>();
  for (const node of nodes) {
    for (const other of next(node)) {
      const known = sources.get(other);
      if (known) known.push(node);
      else sources.set(other, [node]);
    }
  }
  return (node) => sources.get(node) ?? [];
}

interface Visit<T> {
  readonly node: T;
  readonly order: number;
  readonly depth: number;
  readonly waiting: T[];
  low: number;
}

/**
 * Groups what can be reached from the roots into sets whose members all lead to one another, each set after those that
 * it leads to. Tarjan's method, with its own stack, since a book can be one chain of 50,000 sections.
 */
export function components<T>(roots: Iterable<T>, next: (node: T) => readonly T[]): T[][] {
  const orders = new Map<T, number>();
  const open: T[] = [];
  const path: Visit<T>[] = [];
  const groups: T[][] = [];
  const enter = (node: T) => {
    const order = orders.size;
    path.push({ node, order, low: order, depth: open.push(node) - 1, waiting: [...next(node)] });
    orders.set(node, order);
  };
  for (const root of roots) {
    if (!orders.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const other = visit.waiting.pop();
      if (other !== undefined) {
        const order = orders.get(other);
        if (order === undefined) enter(other);
        else visit.low = Math.min(visit.low, order);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.low = Math.min(parent.low, visit.low);
      if (visit.low < visit.order) continue;
      const group = open.splice(visit.depth).reverse();
      for (const node of group) orders.set(node, Infinity);
      groups.push(group);
    }
  }
  return groups;
}
