import { expect, type Page } from "@playwright/test";

/** Collects the errors of every page, so that none passes unnoticed. */
export class ErrorLog {
  readonly errors: string[] = [];
  readonly expected: RegExp[] = [];
  readonly allowed: RegExp[] = [];

  watch(page: Page, user: string): void {
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
  }

  async check(): Promise<void> {
    const missing = () => this.expected.filter((pattern) => !this.errors.some((error) => pattern.test(error)));
    const message = "errors that the test expected, but that were never logged";
    if (missing().length) await expect.configure({ soft: true }).poll(missing, { message, timeout: 3000 }).toEqual([]);
    const declared = [...this.expected, ...this.allowed];
    const undeclared = this.errors.filter((error) => !declared.some((pattern) => pattern.test(error)));
    expect(undeclared, "console errors and page errors that the test did not declare").toEqual([]);
  }
}
