import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "shattered-worlds.mjs" },
    rolldownOptions: {
      // Foundry stores rolls and sheet choices by class name, so minifying must keep the names.
      output: { keepNames: true, minify: true, chunkFileNames: "chunks/[name]-[hash].mjs" },
    },
  },
});
