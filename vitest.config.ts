import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    testTimeout: 60_000,
    // Loading the same modules afresh for each file is a third of the run.
    isolate: false,
    maxWorkers: "100%",
  },
});
