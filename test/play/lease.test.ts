import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HANDOVER_MS, Lease, LEASE_MS, LeaseLost } from "../../src/play/sync/lease.ts";
import { Queue } from "../../src/play/sync/queue.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A server with one counter, and tabs that each add to their own copy of it, as a payment does. */
function makeWorld() {
  const server = { claims: {}, counter: 0, landed: 0, tabs: [] };

  function addTab(session, user, latency = 10) {
    const tab = { claims: { ...server.claims }, counter: server.counter, asleep: false, held: [], queue: new Queue() };
    const deliver = (action) => (tab.asleep || tab.held.length > 0 ? tab.held.push(action) : action());
    tab.hear = (action) => setTimeout(() => deliver(action), latency);
    tab.wake = async () => {
      tab.asleep = false;
      while (tab.held.length > 0 && !tab.asleep) {
        tab.held.shift()();
        // A browser runs what each message sets off before it takes the next.
        for (let step = 0; step < 30; step++) await Promise.resolve();
      }
    };
    const request = (onServer, onTabs = () => undefined) =>
      new Promise((resolve) => {
        setTimeout(() => {
          onServer();
          for (const other of server.tabs) other.hear(() => onTabs(other));
          tab.hear(resolve);
        }, latency);
      });
    tab.lease = new Lease(session, {
      now: () => Date.now(),
      sleep: (ms) => new Promise((resolve) => setTimeout(() => deliver(resolve), ms)),
      roundTrip: () => request(() => undefined),
      store: (claim) =>
        request(
          () => (server.claims[user] = claim),
          (other) => {
            other.claims[user] = claim;
            other.lease.hearClaim(claim);
          },
        ),
      storedClaims: () => Object.values(tab.claims),
      sendRelease: (claim) =>
        void request(
          () => undefined,
          (other) => other.lease.hearRelease(claim, session),
        ),
      jobEnded: () => tab.queue.present(),
    });
    async function addOne() {
      const next = tab.counter + 1;
      await tab.lease.confirm();
      const land = () => Object.assign(server, { counter: next, landed: server.landed + 1 });
      await request(land, (other) => (other.counter = next));
    }
    tab.work = (writes = 1) =>
      tab.queue
        .add(async () => {
          await (tab.lease.isHeld ? tab.lease.refresh() : tab.lease.take());
          for (let done = 0; done < writes; done++) await addOne();
          return "done";
        })
        .catch((error) => (error instanceof LeaseLost ? "lost" : Promise.reject(error)));
    server.tabs.push(tab);
    return tab;
  }
  return { server, addTab };
}

async function timed(promise) {
  const started = Date.now();
  const ended = promise.then((result) => ({ result, ms: Date.now() - started }));
  await vi.advanceTimersByTimeAsync(20_000);
  return ended;
}

test("the first tab waits for nobody, and one that is awake hands over at once", async () => {
  const { addTab } = makeWorld();
  const [one, two] = [addTab("a", "gm"), addTab("b", "gm")];
  expect((await timed(one.work())).ms).toBeLessThan(100);
  expect((await timed(two.work())).ms).toBeLessThan(150);
  expect([one.lease.isHeld, two.lease.isHeld]).toEqual([false, true]);
});

test("a tab that falls asleep in a job is waited out once, and writes no more when it wakes", async () => {
  const { server, addTab } = makeWorld();
  const [one, two] = [addTab("a", "gm"), addTab("b", "gm2")];
  const interrupted = one.work(5);
  await vi.advanceTimersByTimeAsync(75);
  one.asleep = true;
  expect((await timed(two.work(2))).ms).toBeGreaterThanOrEqual(HANDOVER_MS);
  const { landed } = server;
  await one.wake();
  expect((await timed(interrupted)).result).toBe("lost");
  expect(server).toMatchObject({ counter: landed, landed });
});

test("a link slower than the lease still gets its writes made, and a drop gives up the lease", async () => {
  const tab = makeWorld().addTab("a", "gm", LEASE_MS);
  expect((await timed(tab.work())).result).toBe("done");
  tab.lease.drop();
  await expect(tab.lease.confirm()).rejects.toThrow(LeaseLost);
});

test("however tabs claim, sleep and wake, no write is made over another", async () => {
  const step = fc.record({
    tab: fc.nat(3),
    act: fc.constantFrom("work", "work", "sleep", "wake"),
    wait: fc.oneof(fc.nat(60), fc.nat(3000)),
  });
  let landed = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
    const { server, addTab } = makeWorld();
    const tabs = [addTab("a", "gm", 5), addTab("b", "gm", 40), addTab("c", "gm2", 15), addTab("d", "gm2", 120)];
    for (const { tab, act, wait } of steps) {
      if (act === "wake") await tabs[tab].wake();
      else if (act === "sleep") tabs[tab].asleep = true;
      else if (!tabs[tab].asleep) void tabs[tab].work(3);
      await vi.advanceTimersByTimeAsync(wait);
    }
    for (const tab of tabs) await tab.wake();
    await vi.runAllTimersAsync();
    expect(server.counter).toBe(server.landed);
    landed += server.landed;
  });
  await fc.assert(property, { numRuns: 150 });
  expect(landed).toBeGreaterThan(1000);
});
