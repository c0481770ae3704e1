// Only one tab in the world writes at a time: the one whose claim the server stored last. A tab that was asleep cannot
// know that it has lost its place, so it writes only for a short time after a round trip has shown no later claim.
// A claimant waits for the others to say that they have stopped, or else until that time must have run out.

/** How long after the start of a round trip its tab may still send a write. */
export const LEASE_MS = 1000;
/** How long a claimant waits for a silent tab: the lease, and as long again for its last write to arrive. */
export const HANDOVER_MS = 2 * LEASE_MS;
/** On a link too slow for any round trip to fit the lease, this many in a row will do. */
const MOST_TRIPS = 3;

export interface LeasePorts {
  /** Milliseconds, which go on passing while the tab or the computer sleeps. */
  now(): number;
  sleep(ms: number): Promise<void>;
  roundTrip(): Promise<void>;
  /** Stores a claim. Every tab, this one too, then hears it in the server's order. */
  store(claim: string): Promise<void>;
  /** The stored claims of those who may be online. */
  storedClaims(): string[];
  /** Tells the maker of a claim that this tab has stopped writing. */
  sendRelease(claim: string): void;
  /** Resolves when this tab's present job has ended. */
  jobEnded(): Promise<void>;
}

/** Thrown into a job whose tab may no longer write. The next writer finishes what it began. */
export class LeaseLost extends Error {}

export const sessionOf = (claim: string): string => claim.split(".")[0] ?? "";

export class Lease {
  readonly #session: string;
  readonly #ports: LeasePorts;
  #claims = 0;
  #state: "idle" | "claiming" | "waiting" | "held" = "idle";
  #confirmedAt = -Infinity;
  /** Claims whose tabs may still be writing. */
  #rivals = new Set<string>();
  #onAllReleased = (): void => undefined;
  /** Claims that an earlier claim of ours has already waited out. */
  readonly #outlasted = new Set<string>();

  constructor(session: string, ports: LeasePorts) {
    this.#session = session;
    this.#ports = ports;
  }

  get isHeld(): boolean {
    return this.#state === "held";
  }

  get #claim(): string {
    return `${this.#session}.${this.#claims}`;
  }

  /** Becomes the writer, or throws `LeaseLost` if another tab claims later. */
  async take(): Promise<void> {
    this.#claims++;
    this.#state = "claiming";
    this.#confirmedAt = -Infinity;
    const isRival = (claim: string) => sessionOf(claim) !== this.#session && !this.#outlasted.has(claim);
    this.#rivals = new Set(this.#ports.storedClaims().filter(isRival));
    try {
      await this.#ports.store(this.#claim);
    } catch (error) {
      this.drop();
      throw error;
    }
    // A loser waits too: the tab that claimed after it may know of no rival but this one.
    const rivals = [...this.#rivals];
    if (rivals.length > 0) {
      const released = new Promise<void>((resolve) => (this.#onAllReleased = resolve));
      await Promise.race([released, this.#ports.sleep(HANDOVER_MS)]);
    }
    for (const claim of rivals) this.#outlasted.add(claim);
    this.#finishWaiting();
    await this.refresh();
  }

  #finishWaiting(): void {
    if (this.#state === "waiting") this.#state = "held";
  }

  /** Catches up with the server, and throws `LeaseLost` unless this tab is still the writer. */
  async refresh(): Promise<void> {
    for (let trips = 1; this.isHeld; trips++) {
      const started = this.#ports.now();
      await this.#ports.roundTrip();
      if (!this.isHeld) break;
      this.#confirmedAt = started;
      if (this.#isFresh() || trips === MOST_TRIPS) return;
    }
    throw new LeaseLost();
  }

  #isFresh(): boolean {
    const age = this.#ports.now() - this.#confirmedAt;
    return age >= 0 && age < LEASE_MS;
  }

  /** Call it before each write. A job goes on while its lease is fresh, since a claimant waits that long. */
  async confirm(): Promise<void> {
    if (!this.#isFresh()) await this.refresh();
  }

  /** For a lost connection, after which nothing that was heard can be trusted. */
  drop(): void {
    this.#state = "idle";
    this.#confirmedAt = -Infinity;
  }

  hearClaim(claim: string): void {
    if (sessionOf(claim) === this.#session) {
      if (claim === this.#claim && this.#state === "claiming") this.#state = "waiting";
    } else if (this.#state === "claiming") {
      // Theirs was stored first, so ours will replace it.
      this.#rivals.add(claim);
      this.#ports.sendRelease(claim);
    } else if (this.#claims > 0) {
      this.#state = "idle";
      void this.#ports.jobEnded().then(() => this.#ports.sendRelease(claim));
    }
  }

  hearRelease(claim: string, session: string): void {
    if (claim !== this.#claim) return;
    for (const rival of this.#rivals) {
      if (sessionOf(rival) !== session) continue;
      this.#rivals.delete(rival);
      this.#outlasted.add(rival);
    }
    if (this.#rivals.size === 0) this.#onAllReleased();
  }
}
