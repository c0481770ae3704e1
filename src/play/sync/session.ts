// This tab as a possible writer: its queue and its lease, joined to Foundry.
import { t } from "../../platform/i18n.ts";
import { sleep } from "../../platform/sleep.ts";
import { roundTrip, save, whileConnected } from "../../platform/socket.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { forgetCardIndex } from "../world/card-index.ts";
import { Lease, LeaseLost, sessionOf } from "./lease.ts";
import { listenForPackets, openPackets, type Packet, sendPacket } from "./packets.ts";
import { callRoll, isOnline, mayBeOnline, noteConnection, noteHeardFrom } from "./presence.ts";
import { Queue } from "./queue.ts";

const LAST_SESSION = `${SYSTEM_ID}.lastSession`;

export const SESSION = foundry.utils.randomID();

const queue = new Queue();
/** The session that this tab had before it was reloaded. It can no longer write, so it is not waited for. */
let reloadedSession: string | null = null;
/** The user whose tab is the writer, as far as this one has heard. */
let writingUser: User.Implementation | null = null;
let isStale = false;
let takeOversQueued = 0;
let beforeWrite: (() => Promise<void>) | null = null;

const claimOf = (user: User.Implementation): string => user.getFlag(SYSTEM_ID, "claim") ?? "";

const lease = new Lease(SESSION, {
  // Unlike `performance.now`, this goes on while the computer sleeps.
  now: () => Date.now(),
  sleep,
  roundTrip,
  store: async (claim) => {
    await save(() => game.user.setFlag(SYSTEM_ID, "claim", claim));
  },
  storedClaims: () =>
    game.users
      .filter(mayBeOnline)
      .map(claimOf)
      .filter((claim) => claim !== "" && sessionOf(claim) !== reloadedSession),
  sendRelease: (claim) => sendPacket({ kind: "release", claim, session: SESSION }),
  jobEnded: () => queue.present(),
});

export const isWriter = (): boolean => lease.isHeld;

/** A tab that is about to be the writer queues commands as they come, which keeps them in order. */
export const takesCommands = (): boolean => lease.isHeld || takeOversQueued > 0;

export const knownWriter = (): User.Implementation | null =>
  writingUser && isOnline(writingUser) ? writingUser : null;

/** Whether this tab has missed changes, and has not been able to read them. */
export const isOutOfTouch = (): boolean => isStale;

/** Each of the writer's writes waits for this. A job that was given up when the connection dropped may still be running. */
export async function confirmWriting(): Promise<void> {
  if (!beforeWrite) throw new LeaseLost();
  await beforeWrite();
}

export interface Job<T> {
  /** Whether to claim the lease if this tab does not hold it. */
  readonly takesOver: boolean;
  /** Asked again after each catching up with the server. */
  isWanted(): boolean;
  run(): Promise<T>;
}

async function runJob<T>(job: Job<T>): Promise<T> {
  const requireWanted = () => {
    if (isStale || !job.isWanted()) throw new LeaseLost();
  };
  // A job may have waited here through a long sleep, so the first thing is always a round trip.
  if (lease.isHeld) await lease.refresh();
  else if (job.takesOver) {
    await roundTrip();
    requireWanted();
    await lease.take();
  } else throw new LeaseLost();
  requireWanted();
  beforeWrite = () => lease.confirm().then(requireWanted);
  return job.run();
}

/** Runs a job as the one writer. It gives null if this tab is not the writer, or stops being so half-way. */
export function asWriter<T>(job: Job<T>): Promise<T | null> {
  takeOversQueued += Number(job.takesOver);
  return queue.add(async () => {
    try {
      return await whileConnected(() => runJob(job));
    } catch (error) {
      if (error instanceof LeaseLost || !lease.isHeld) return null;
      throw error;
    } finally {
      takeOversQueued -= Number(job.takesOver);
      beforeWrite = null;
    }
  });
}

/** Storage can be blocked, and then a reload only costs the wait for a silent tab. */
function rememberAcrossReloads(): void {
  try {
    reloadedSession = sessionStorage.getItem(LAST_SESSION);
    // A duplicated tab copies this storage, so it holds the session only while the page is gone.
    sessionStorage.removeItem(LAST_SESSION);
    addEventListener("pagehide", () => sessionStorage.setItem(LAST_SESSION, SESSION));
  } catch {
    reloadedSession = null;
  }
}

function hearPacket(packet: Packet, sender: User.Stored): void {
  noteHeardFrom(sender);
  if (packet.kind === "release") lease.hearRelease(packet.claim, packet.session);
  else if (packet.kind === "hello") sendPacket({ kind: "here", writes: lease.isHeld });
  else if (packet.kind === "here" && packet.writes) writingUser = sender;
}

async function readWorldAgain(): Promise<void> {
  const { refetchWorld } = await import("../../platform/refetch.ts");
  await Promise.all([refetchWorld(), callRoll()]);
  forgetCardIndex();
}

/** `onCaughtUp` is called when a lost connection is back and the world has been read again. */
export function openSession(onCaughtUp: () => void): void {
  rememberAcrossReloads();
  openPackets();
  listenForPackets(hearPacket);
  Hooks.on("userConnected", (user, connected) => {
    noteConnection(user, connected);
    if (!connected && user === writingUser) writingUser = null;
  });
  Hooks.on("updateUser", (user, changed) => {
    if (!foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.claim`)) return;
    writingUser = user;
    lease.hearClaim(claimOf(user));
  });
  let drops = 0;
  game.socket.on("disconnect", () => {
    drops++;
    isStale = true;
    writingUser = null;
    lease.drop();
  });
  game.socket.on("connect", () => {
    const seen = drops;
    if (!isStale) return;
    readWorldAgain().then(
      () => {
        isStale = drops !== seen;
        if (!isStale) onCaughtUp();
      },
      (error: unknown) => {
        if (drops !== seen) return;
        console.warn(error);
        ui.notifications.warn(t("SW.Notice.reload"), { permanent: true });
      },
    );
  });
  sendPacket({ kind: "hello" });
}
