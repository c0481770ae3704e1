import { defineConfig } from "vitest/config";

/** It mocks a module, which has no effect on code that an earlier file has already loaded. */
const MOCKING = "test/cli/cli.test.ts";

export default defineConfig({
  test: {
    setupFiles: ["test/seed.ts"],
    testTimeout: 60_000,
    maxWorkers: "100%",
    projects: [
      // Loading the same modules afresh for each file is a third of the run.
      { extends: true, test: { name: "shared", include: ["test/**/*.test.ts"], exclude: [MOCKING], isolate: false } },
      { extends: true, test: { name: "isolated", include: [MOCKING] } },
    ],
  },
});
