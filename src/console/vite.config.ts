import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that a proxy may serve deephost under a path.
  base: "./",
  plugins: [react()],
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
