import { expect, test } from "vitest";
import { Queue } from "../../src/play/sync/queue.ts";

const turn = () => new Promise((resolve) => setImmediate(resolve));

test("jobs run one at a time in order, and a failure stops only its own", async () => {
  const [queue, log] = [new Queue(), []];
  const job = (name, fails) => async () => {
    log.push(`start ${name}`);
    await turn();
    log.push(`end ${name}`);
    if (fails) throw new Error(name);
    return name;
  };
  const results = await Promise.allSettled([queue.add(job("a", true)), queue.add(job("b", false))]);
  expect(log).toEqual(["start a", "end a", "start b", "end b"]);
  expect(results).toMatchObject([{ status: "rejected" }, { value: "b" }]);
});

test("the present job can be waited for without waiting for those behind it", async () => {
  const [queue, log] = [new Queue(), []];
  void queue.add(() => turn().then(() => log.push("first")));
  void queue.add(() => new Promise(() => undefined));
  await Promise.resolve();
  await queue.present();
  expect(log).toEqual(["first"]);
});
