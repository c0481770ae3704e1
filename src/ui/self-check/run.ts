// Runs the checks one at a time, and words what came of them.
import { localised, t } from "../../platform/i18n.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ADVENTURE_CHECKS } from "./adventure-checks.ts";
import { expectSame, Mismatch, Skipped } from "./check.ts";
import { CHAT_CHECKS } from "./chat-checks.ts";
import { DOCUMENT_CHECKS } from "./document-checks.ts";
import { FIGHT_CHECKS } from "./fight-checks.ts";
import { type Check, Fixtures } from "./fixtures.ts";
import { removeLeftovers } from "./leftovers.ts";
import { PLAY_CHECKS } from "./play-checks.ts";
import { SCREEN_CHECKS } from "./screen-checks.ts";
import { WRITER_CHECKS } from "./writer-checks.ts";

const CHECKS = {
  ...DOCUMENT_CHECKS,
  ...FIGHT_CHECKS,
  ...ADVENTURE_CHECKS,
  ...WRITER_CHECKS,
  ...CHAT_CHECKS,
  ...SCREEN_CHECKS,
  ...PLAY_CHECKS,
};

type CheckId = keyof typeof CHECKS;

export const CHECK_IDS = Object.keys(CHECKS).filter((id): id is CheckId => id in CHECKS);

export interface CheckResult {
  readonly id: CheckId | "tidy";
  readonly status: "passed" | "failed" | "skipped";
  /** What was tried. */
  readonly text: string;
  /** Why it failed or was skipped. */
  readonly detail: string;
  /** The same, less anything that could have come from the world. */
  readonly safeDetail: string;
}

/** With the time for tidying, these keep a run under a minute. */
const EACH_MS = 12_000;
const ALL_MS = 45_000;

function safeDetailOf(error: unknown): string {
  if (error instanceof Mismatch || error instanceof Skipped) return error.message;
  if (error instanceof Refusal) return error.code;
  if (!(error instanceof Error)) return typeof error;
  // Anyone's error may quote a name, and a stack has the server's address.
  const place = /\/((?:systems|modules|scripts)\/[\w./-]+:\d+)/.exec(
    error.stack?.replace(error.message, "") ?? "",
  )?.[1];
  return [error.name, place].filter(Boolean).join(", ");
}

async function runOne(id: CheckResult["id"], check: Check, limitMs: number): Promise<CheckResult> {
  const make = new Fixtures();
  const text = t(`SW.SelfCheck.check.${id}`);
  let timer: number | undefined;
  try {
    if (limitMs <= 0) throw new Skipped(t("SW.SelfCheck.skip.noTime"));
    const late = new Promise((_resolve, reject) => {
      timer = window.setTimeout(() => reject(new Mismatch(t("SW.SelfCheck.late"))), limitMs);
    });
    await Promise.race([check(make), late]);
    return { id, text, status: "passed", detail: "", safeDetail: "" };
  } catch (error) {
    const detail = error instanceof Error ? localised(error).message : String(error);
    return {
      id,
      text,
      status: error instanceof Skipped ? "skipped" : "failed",
      detail,
      safeDetail: safeDetailOf(error),
    };
  } finally {
    clearTimeout(timer);
    await make.tidy();
  }
}

/** Gives each result as it comes. The last is that of removing what the checks made. */
export async function runChecks(ids: readonly CheckId[], onResult: (result: CheckResult) => void): Promise<void> {
  const deadline = performance.now() + ALL_MS;
  for (const id of ids) onResult(await runOne(id, CHECKS[id], Math.min(EACH_MS, deadline - performance.now())));
  onResult(await runOne("tidy", async () => expectSame(await removeLeftovers(), 0), EACH_MS));
}

/** For a bug report, so its few words are English. It holds versions and active modules, and nothing of the world. */
export function reportOf(results: readonly CheckResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const passed = results.filter(({ status }) => status === "passed").map(({ id }) => id);
  return [
    `${game.system.id} ${game.system.version}, Foundry ${game.version}, language ${game.i18n.lang}`,
    navigator.userAgent,
    `modules: ${modules.join(", ") || "none"}`,
    ...results
      .filter(({ status }) => status !== "passed")
      .map(({ id, status, safeDetail }) => `${status}: ${id} (${safeDetail})`),
    `passed: ${passed.join(", ")}`,
  ].join("\n");
}
