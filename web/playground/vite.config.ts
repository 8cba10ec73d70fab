import { defineConfig } from "vite";

export default defineConfig({
  // The built page works from any folder of any host.
  base: "./",
  build: { chunkSizeWarningLimit: 1000 },
  worker: { format: "es" },
});
