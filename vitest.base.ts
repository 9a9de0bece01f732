/** Shared by every package. No test is about speed, so the timeout only has to catch a hang. */
export default { test: { testTimeout: 120_000, hookTimeout: 120_000 } };
