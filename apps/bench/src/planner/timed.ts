/** A target in words, with what was measured, and whether it is met. */
export type Verdict = [target: string, met: boolean];

/** Runs `work`, and returns its result with its seconds of processor time, all threads together. */
export function timed<T>(work: () => T): { result: T; seconds: number } {
  // Unlike the clock, this leaves out the time that other programs take.
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, seconds: (user + system) / 1e6 };
}
