/** Runs `work`, and returns its result with its seconds of processor time, all threads together. */
export function timed(work) {
  // Unlike the clock, this leaves out the time that other programs take.
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, seconds: (user + system) / 1e6 };
}
