import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** A way of doing a row's work, which measures itself and gives nanoseconds per unit of it. */
export type Case = () => Promise<number> | number;

/** The built `games` program. */
export const GAMES = fileURLToPath(new URL("../../cli/dist/games.js", import.meta.url));

/** The middle value. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Nanoseconds per unit once warm, for work that does `units` of them and returns its result. */
export async function warm(units: number, work: () => unknown): Promise<number> {
  const { measure, do_not_optimize } = await import("mitata");
  const { p50 } = await measure(() => do_not_optimize(work()), {
    min_cpu_time: 6e8,
    min_samples: 5,
  });
  return p50 / units;
}

/** Nanoseconds for one go, with no warming up. */
export function once(work: () => unknown): number {
  const started = process.hrtime.bigint();
  work();
  return Number(process.hrtime.bigint() - started);
}

/** Runs Node to its end, and gives what it printed. */
export function node(args: readonly string[]): string {
  // Reading extra certificates would add the same long wait to every start.
  const env = { ...process.env, NODE_ENV: "production", NODE_EXTRA_CA_CERTS: undefined };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}
