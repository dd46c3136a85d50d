import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** The server sends these copies to browsers that accept them. */
const gzip: Plugin = {
  name: "gzip",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
    }
  },
};

export default defineConfig({
  // Relative, so that a proxy may serve deephost under a path.
  base: "./",
  plugins: [react(), gzip],
  logLevel: "warn",
  build: {
    outDir: "../../dist/console",
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    // One bundle, so that an open page never asks an upgraded server for a part that is gone.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
});
