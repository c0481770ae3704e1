import { t, tCount } from "../../platform/i18n.ts";
import { attempt, inform } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { requireGM } from "../../play/world/characters.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ShatteredWindow } from "../shared/window.ts";
import { CHECK_IDS, type CheckResult, reportOf, runChecks } from "./run.ts";

/** The ids of the checks by how each went, and then all that is known of them. */
export type SelfCheckOutcome = Record<CheckResult["status"], string[]> & { results: CheckResult[]; report: string };

const STATUS_GLYPHS = { failed: "cross-mark", skipped: "sight-disabled", passed: "check-mark" };
const STATUSES = ["failed", "skipped", "passed"] as const;

class SelfCheck extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-self-check",
    classes: ["sw-self-check"],
    window: { title: "SW.SelfCheck.title", resizable: true },
    position: { width: 620, height: 680 },
    actions: { again: SelfCheck.#onAgain, copy: SelfCheck.#onCopy },
  };

  static override PARTS = { body: { template: templatePath("self-check/self-check") } };

  #results: CheckResult[] = [];
  #planned = 0;
  #running: Promise<SelfCheckOutcome> | undefined;

  #with(wanted: CheckResult["status"]): CheckResult[] {
    return this.#results.filter(({ status }) => status === wanted);
  }

  protected override context(): object {
    const [done, failures] = [this.#results.length, this.#with("failed").length];
    const running = done < this.#planned;
    const verdict = failures > 0 ? tCount("SW.SelfCheck.someFailed", failures) : t("SW.SelfCheck.noneFailed");
    return {
      running,
      done,
      planned: this.#planned,
      subtitle: running ? t("SW.SelfCheck.running") : verdict,
      groups: STATUSES.filter((status) => this.#with(status).length > 0).map((status) => ({
        status,
        glyph: STATUS_GLYPHS[status],
        heading: t(`SW.SelfCheck.${status}`, { count: this.#with(status).length }),
        results: this.#with(status),
      })),
      report: running ? "" : reportOf(this.#results),
    };
  }

  async #run(ids: typeof CHECK_IDS): Promise<SelfCheckOutcome> {
    [this.#results, this.#planned] = [[], ids.length + 1];
    await this.render({ force: true });
    await runChecks(ids, (result) => {
      this.#results.push(result);
      void this.render();
    });
    await this.render({ force: true });
    const idsWith = (status: CheckResult["status"]) => this.#with(status).map(({ id }) => id);
    return {
      passed: idsWith("passed"),
      failed: idsWith("failed"),
      skipped: idsWith("skipped"),
      results: this.#results,
      report: reportOf(this.#results),
    };
  }

  /** Asked again while it runs, it gives the same run. */
  run(ids: typeof CHECK_IDS): Promise<SelfCheckOutcome> {
    return (this.#running ??= this.#run(ids).finally(() => (this.#running = undefined)));
  }

  static async #onAgain(this: SelfCheck): Promise<void> {
    await attempt(() => this.run(CHECK_IDS));
  }

  static async #onCopy(this: SelfCheck): Promise<void> {
    await attempt(async () => {
      await game.clipboard.copyPlainText(reportOf(this.#results));
      inform(t("SW.SelfCheck.copied"));
    });
  }
}

let opened: SelfCheck | undefined;

export function selfCheck({ only = CHECK_IDS }: { readonly only?: readonly string[] } = {}): Promise<SelfCheckOutcome> {
  requireGM();
  const unknown = only.find((id) => !CHECK_IDS.some((known) => known === id));
  if (unknown !== undefined) throw new Refusal("noSuchCheck", { name: unknown });
  return (opened ??= new SelfCheck()).run(CHECK_IDS.filter((id) => only.includes(id)));
}
