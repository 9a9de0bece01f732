import { defineConfig } from "tsup";
import { thirdPartyLicenses } from "./third-party-licenses.js";

export default defineConfig({
  entry: { games: "src/games.ts", worker: "src/commands/simulate/worker.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  // The libraries' chunks import each other for order alone, which `sideEffects: false` makes moot.
  esbuildOptions(options) {
    options.logOverride = { "ignored-bare-import": "silent" };
  },
  esbuildPlugins: [thirdPartyLicenses],
  // One self-contained bundle: an install from a git URL has no workspace to resolve from.
  noExternal: [/./],
  // The bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);',
  },
});
