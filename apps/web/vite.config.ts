import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-path of a static host.
  base: "./",
  // A module worker can load each game on demand, as the page does.
  worker: { format: "es" },
  // Browsers that know `light-dark()`, which the two themes are written with.
  build: { target: ["chrome123", "firefox120", "safari17.5"] },
});
