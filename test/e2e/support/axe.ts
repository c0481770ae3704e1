import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "../driver/index.ts";
import { paint } from "../driver/paint.ts";

/**
 * Fails on anything that axe finds inside the located elements. A run costs about as much as joining a user, so open
 * several things and check them at once.
 */
export async function expectAccessible(locator, what = "") {
  await expect(locator.first()).toBeVisible();
  await paint(locator.page());
  const mark = (on) => locator.evaluateAll((all, on) => all.forEach((one) => one.toggleAttribute("data-axe", on)), on);
  await mark(true);
  const { violations, passes } = await new AxeBuilder({ page: locator.page() })
    .setLegacyMode()
    .include("[data-axe]")
    .analyze();
  await mark(false);
  expect(passes.length, "axe checked nothing").toBeGreaterThan(0);
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(faults, what).toEqual([]);
}
