import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The root of the checkout. */
export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a command from the root, and ends this process with its status if it fails. */
export function run(command, args, stdio = "inherit") {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio,
    // npx is a batch file there.
    shell: process.platform === "win32" && command === "npx",
    env: {
      ...process.env,
      // turbo looks for pnpm there, and the user need not have one of their own.
      PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH,
      GAMES_SETUP: "running",
      TURBO_TELEMETRY_DISABLED: "1",
      // `npm -s` would otherwise silence pnpm's errors too.
      npm_config_loglevel: "warn",
      // `npm install -g git+…` hands these down, and pnpm would obey them.
      npm_config_global: undefined,
      npm_config_prefix: undefined,
    },
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs turbo tasks. */
export function turbo(args, stdio) {
  run(process.execPath, [join(root, "node_modules/turbo/bin/turbo"), "run", ...args], stdio);
}
