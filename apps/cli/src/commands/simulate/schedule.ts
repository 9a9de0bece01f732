import { availableParallelism } from "node:os";
import type { Job } from "./job.js";
import { type Lane, localLane, workerLane } from "./lane.js";
import type { Ledger } from "./ledger.js";

/** Long enough to hide the cost of a message, short enough for threads to finish together. */
const BATCH_MILLISECONDS = 50;
/** A run is first tried here for this long, and gets threads if much more than that is left. */
const TRIAL_MILLISECONDS = 200;
const WORTH_THREADS_MILLISECONDS = 700;

async function keepBusy(lane: Lane, ledger: Ledger, goOn: () => boolean): Promise<void> {
  let size = 1;
  while (goOn()) {
    const batch = ledger.take(size);
    if (!batch) return;
    const started = performance.now();
    ledger.record(batch, await lane.play(batch));
    const scale = Math.min(4, BATCH_MILLISECONDS / (performance.now() - started));
    size = Math.max(1, Math.round(size * scale));
  }
}

/**
 * Plays a run into its ledger, until it is done or `signal` aborts. Without `workers`, a short
 * run stays on this thread and a long one takes every core.
 */
export async function playRun(
  job: Job,
  ledger: Ledger,
  workers: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const cores = availableParallelism();
  const started = performance.now();
  const isShort = () => {
    const spent = performance.now() - started;
    const left = (spent / ledger.done) * (ledger.games - ledger.done);
    return cores === 1 || spent < TRIAL_MILLISECONDS || left < WORTH_THREADS_MILLISECONDS;
  };
  if (!workers) {
    await keepBusy(
      await localLane(job),
      ledger,
      () => !signal.aborted && (workers === 0 || isShort()),
    );
  }
  if (signal.aborted) return;

  const count = Math.min(workers ?? cores, ledger.games - ledger.done);
  const lanes = Array.from({ length: count }, () => workerLane(job));
  const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
  try {
    const busy = lanes.map((lane) => keepBusy(lane, ledger, () => !signal.aborted));
    await Promise.race([Promise.all(busy), aborted]);
  } finally {
    for (const lane of lanes) lane.close();
  }
}
