// Lets tests delay, reorder and cut the relay's traffic. One connection always stays first in, first out.
import type { UserName } from "../common/constants.ts";
import type { Action } from "../common/permissions.ts";

/** "up" is from a user to the server; "down" is from the server to that user. */
export type Direction = "up" | "down";

export type Delay = number | { min: number; max: number; seed: number };

export interface LoggedWrite {
  user: UserName;
  action: Action;
  documentName: string;
  uuids: string[];
}

/** Traffic control, as tests see it. A missing direction means both. */
export interface Traffic {
  /** Every document write that has landed, oldest first. One request is one write. */
  readonly writes: readonly LoggedWrite[];
  clearWrites(): void;
  /** Delays each message by some milliseconds; 0 ends it. */
  delay(user: UserName, delay: Delay, direction?: Direction): void;
  hold(user: UserName, direction?: Direction): void;
  release(user: UserName, direction?: Direction): void;
  /** How many messages are waiting. */
  waiting(user: UserName, direction?: Direction): number;
  /** Loses the next `times` system socket messages (default 1) whose payload matches. */
  drop(user: UserName, direction: Direction, match?: (payload: unknown) => boolean, times?: number): void;
  /** Disconnects a user and loses whatever was on its way. They come back by reloading or reconnecting. */
  cut(user: UserName): void;
  /** Cuts a user as their nth next write lands; they never hear that it did. Resolves at the cut. */
  cutAfterWrites(user: UserName, count: number): Promise<void>;
  /** Resolves when nothing has moved for a moment and only held messages are waiting. */
  idle(quietMs?: number): Promise<void>;
}

class Rules {
  held = false;
  nextDelay: () => number = () => 0;
  drops: { match: (payload: unknown) => boolean; left: number }[] = [];
}

/** A linear congruential generator: enough to make delays repeatable. */
function delaysFor(delay: Delay, salt: number): () => number {
  if (typeof delay === "number") return () => delay;
  let state = Math.imul(delay.seed + 1, 2654435761) + salt;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return delay.min + (state / 2 ** 32) * (delay.max - delay.min);
  };
}

/** One direction of one connection. */
export class Lane {
  readonly queue: { due: number; deliver: () => void }[] = [];
  lastMoved = 0;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(readonly rules: Rules) {}

  push(deliver: () => void): void {
    if (this.#closed) return;
    this.queue.push({ due: Date.now() + this.rules.nextDelay(), deliver });
    this.flow();
  }

  loses(payload: unknown): boolean {
    const rule = this.rules.drops.find(({ match, left }) => left > 0 && match(payload));
    if (rule) rule.left -= 1;
    return rule !== undefined;
  }

  flow(): void {
    clearTimeout(this.#timer);
    for (let next = this.queue[0]; next && !this.rules.held; next = this.queue[0]) {
      if (next.due > Date.now()) {
        this.#timer = setTimeout(() => this.flow(), next.due - Date.now());
        return;
      }
      this.queue.shift();
      this.lastMoved = Date.now();
      next.deliver();
    }
  }

  close(): void {
    this.#closed = true;
    this.queue.length = 0;
    clearTimeout(this.#timer);
  }
}

export interface Line {
  user: UserName;
  up: Lane;
  down: Lane;
  cut(): void;
}

const directions = (direction?: Direction): Direction[] => (direction ? [direction] : ["up", "down"]);

export class TrafficControl implements Traffic {
  writes: LoggedWrite[] = [];
  readonly #rules = new Map<string, Rules>();
  readonly #fuses = new Map<UserName, { left: number; done: () => void }>();

  constructor(readonly lines: ReadonlySet<Line>) {}

  rulesFor(user: UserName, direction: Direction): Rules {
    const rules = this.#rules.get(`${user} ${direction}`) ?? new Rules();
    this.#rules.set(`${user} ${direction}`, rules);
    return rules;
  }

  #lanes(user: UserName, direction?: Direction): Lane[] {
    const lines = [...this.lines].filter((line) => line.user === user);
    return lines.flatMap((line) => directions(direction).map((way) => line[way]));
  }

  /** Logs a write, and says whether its writer is to be cut off now. */
  recordWrite(write: LoggedWrite): boolean {
    this.writes.push(write);
    const fuse = this.#fuses.get(write.user);
    if (!fuse || --fuse.left > 0) return false;
    this.#fuses.delete(write.user);
    fuse.done();
    return true;
  }

  clearWrites(): void {
    this.writes = [];
  }

  delay(user: UserName, delay: Delay, direction?: Direction): void {
    for (const way of directions(direction))
      this.rulesFor(user, way).nextDelay = delaysFor(delay, way.length * 2 ** 27);
  }

  hold(user: UserName, direction?: Direction): void {
    for (const way of directions(direction)) this.rulesFor(user, way).held = true;
  }

  release(user: UserName, direction?: Direction): void {
    for (const way of directions(direction)) this.rulesFor(user, way).held = false;
    for (const lane of this.#lanes(user, direction)) lane.flow();
  }

  waiting(user: UserName, direction?: Direction): number {
    return this.#lanes(user, direction).reduce((sum, lane) => sum + lane.queue.length, 0);
  }

  drop(user: UserName, direction: Direction, match: (payload: unknown) => boolean = () => true, times = 1): void {
    this.rulesFor(user, direction).drops.push({ match, left: times });
  }

  cut(user: UserName): void {
    for (const line of this.lines) if (line.user === user) line.cut();
  }

  cutAfterWrites(user: UserName, count: number): Promise<void> {
    if (!Number.isInteger(count) || count < 1) throw new Error("cutAfterWrites needs a count of 1 or more.");
    return new Promise((done) => this.#fuses.set(user, { left: count, done }));
  }

  async idle(quietMs = 100): Promise<void> {
    const busy = (lane: Lane) => (lane.queue.length > 0 && !lane.rules.held) || Date.now() - lane.lastMoved < quietMs;
    do await new Promise((resolve) => setTimeout(resolve, quietMs));
    while ([...this.lines].some((line) => busy(line.up) || busy(line.down)));
  }
}
