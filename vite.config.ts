import { defineConfig } from "vite";

// Foundry stores rolls and sheet choices by class name, so minifying must keep those names.
const keepNames = { class: true, function: false };

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "shattered-worlds.mjs" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        chunkFileNames: "chunks/[name]-[hash].mjs",
        codeSplitting: {
          groups: [
            // All that is needed at start is one chunk. No chunk imports the entry, whose address Foundry may decorate.
            { name: "core", priority: 1, tags: ["$initial"], test: (id) => !id.endsWith("src/main.ts") },
            // These and their imports are fetched on every load, and would otherwise be some 35 requests.
            { name: "play", test: /src\/(ready|ui\/cards\/presenter)\.ts$/ },
            // What a first roll and a first sheet need, which would otherwise be some 30 requests between them.
            {
              name: "actions",
              test: /src\/(api\/actions|ui\/cards\/(actions|test-waiting)|ui\/dialogs\/prompts)\.ts$/,
            },
            { name: "sheets", test: /src\/ui\/sheets\/(actor-view|item-view|taking)\.ts$/ },
          ],
        },
      },
    },
  },
});
