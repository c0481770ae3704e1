// One try at having a command carried out: repeats it, picks a tab to take over from a silent one, and gives up safely.
const TICK_MS = 50;
const REPEAT_MS = 400;
/** A writer that is silent for this long is replaced, if any tab has offered. */
export const SILENCE_MS = 1500;
/** The replacement must have answered this many repeats meanwhile, or it is the whole table that is slow. */
const LEAST_OFFERS = 3;
/** After this long with no tab at work, the user is told whom they are waiting for. */
const NOTICE_MS = 4500;
export const PATIENCE_MS = 10_000;
/** A writer that says it is working gets this long. */
const LONGEST_MS = 60_000;

export interface DeliveryPorts {
  now(): number;
  sleep(ms: number): Promise<void>;
  /** Sends the command, if this tab is connected. It throws if the command has become impossible. */
  send(parts: { repeat: boolean; to?: string }): void;
  /** Tells every tab to drop the command, and resolves when none can still be starting on it. */
  withdraw(): Promise<void>;
  onLongWait(): void;
}

export class Delivery<Reply> {
  readonly #ports: DeliveryPorts;
  readonly #answered: Promise<Reply>;
  #resolve: (reply: Reply) => void = () => undefined;
  /** When a tab last said that it was working, or was last asked to take over. */
  #expectingSince: number;
  #workedAt: number;
  /** How often each tab has offered to take over since then. */
  readonly #offers = new Map<string, number>();
  #named: string | undefined;

  constructor(ports: DeliveryPorts) {
    this.#ports = ports;
    this.#workedAt = this.#expectingSince = ports.now();
    this.#answered = new Promise((resolve) => (this.#resolve = resolve));
  }

  hearReply(reply: Reply): void {
    this.#resolve(reply);
  }

  hearStatus(session: string, status: "working" | "standby" | "vacant"): void {
    if (status === "working") {
      this.#workedAt = this.#ports.now();
      return this.hearWriterAwake();
    }
    this.#offers.set(session, (this.#offers.get(session) ?? 0) + 1);
    if (status === "vacant" && (this.#named === undefined || this.#named === session)) this.#name(session);
  }

  /** A tab is at work, if only on another command, and so is not to be replaced. */
  hearWriterAwake(): void {
    this.#expectingSince = this.#ports.now();
    this.#offers.clear();
  }

  #name(session: string): void {
    this.#named = session;
    this.hearWriterAwake();
    this.#ports.send({ repeat: true, to: session });
  }

  #replaceSilentWriter(): void {
    if (this.#ports.now() - this.#expectingSince < SILENCE_MS) return;
    const [session] = [...this.#offers].find(([, count]) => count >= LEAST_OFFERS) ?? [];
    if (session) this.#name(session);
  }

  /** The writer's reply, or null when there is none and the command has been withdrawn. */
  async run(): Promise<Reply | null> {
    const ports = this.#ports;
    const started = ports.now();
    let [sentAt, hasTold] = [started, false];
    ports.send({ repeat: false });
    while (ports.now() - this.#workedAt < PATIENCE_MS && ports.now() - started < LONGEST_MS) {
      const reply = await Promise.race([this.#answered, ports.sleep(TICK_MS)]);
      if (reply) return reply;
      this.#replaceSilentWriter();
      if (ports.now() - sentAt >= REPEAT_MS) {
        sentAt = ports.now();
        ports.send({ repeat: true });
      }
      if (!hasTold && ports.now() - this.#workedAt > NOTICE_MS) {
        hasTold = true;
        ports.onLongWait();
      }
    }
    return (await Promise.race([this.#answered, ports.withdraw()])) ?? null;
  }
}
