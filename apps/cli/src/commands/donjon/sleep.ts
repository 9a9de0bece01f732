import type { Run } from "../../context.js";

/** Placeholder. */
export const run: Run = () => {};
