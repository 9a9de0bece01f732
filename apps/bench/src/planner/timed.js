/** Runs `work`, and returns its result with the seconds that it took on the clock. */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - start) / 1000 };
}
