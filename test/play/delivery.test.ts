import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Delivery, PATIENCE_MS, SILENCE_MS } from "../../src/play/sync/delivery.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** `respond` is what the other tabs do with each repeat. */
function start(respond = (_delivery) => undefined) {
  const log = { sent: 0, named: [], withdrawn: 0, told: 0 };
  const delivery = new Delivery({
    now: () => Date.now(),
    sleep,
    send({ to, repeat }) {
      log.sent++;
      if (to) log.named.push(to);
      else if (repeat) respond(delivery);
    },
    withdraw: () => sleep(1000 * ++log.withdrawn),
    onLongWait: () => log.told++,
  });
  return { delivery, log, result: delivery.run() };
}

test("a command is repeated until it is answered", async () => {
  const { delivery, log, result } = start();
  await pass(1000);
  delivery.hearReply("yes");
  expect(await result).toBe("yes");
  expect(log).toEqual({ sent: 3, named: [], withdrawn: 0, told: 0 });
});

test("of two tabs that know of no writer, only the first is asked to take over", () => {
  const { delivery, log } = start();
  delivery.hearStatus("a", "vacant");
  delivery.hearStatus("b", "vacant");
  expect(log.named).toEqual(["a"]);
});

test("a writer that says it is working is neither replaced nor given up on", async () => {
  const { log } = start((delivery) => {
    delivery.hearStatus("a", "working");
    delivery.hearStatus("b", "standby");
  });
  await pass(2 * PATIENCE_MS);
  expect(log).toMatchObject({ named: [], withdrawn: 0, told: 0 });
});

test("a silent writer is replaced, and so is a silent replacement", async () => {
  let offering = "b";
  const { log } = start((delivery) => delivery.hearStatus(offering, "standby"));
  await pass(SILENCE_MS - 100);
  expect(log.named).toEqual([]);
  await pass(200);
  offering = "c";
  await pass(SILENCE_MS + 200);
  expect(log.named).toEqual(["b", "c"]);
});

test("a writer is not replaced while it works on other commands, nor when the others are as slow", async () => {
  const busy = start((delivery) => {
    delivery.hearWriterAwake();
    delivery.hearStatus("b", "standby");
  });
  const slow = start();
  slow.delivery.hearStatus("b", "standby");
  await pass(3 * SILENCE_MS);
  expect([busy.log.named, slow.log.named]).toEqual([[], []]);
});

test("with nobody to take over the user is told once, and the command is withdrawn", async () => {
  const { log, result } = start();
  await pass(PATIENCE_MS + 1100);
  expect(await result).toBeNull();
  expect(log).toMatchObject({ withdrawn: 1, told: 1 });
});

test("an answer that crosses the withdrawal still counts", async () => {
  const { delivery, log, result } = start();
  await pass(PATIENCE_MS + 200);
  expect(log.withdrawn).toBe(1);
  delivery.hearReply("yes");
  expect(await result).toBe("yes");
});
