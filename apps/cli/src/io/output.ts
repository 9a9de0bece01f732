import { printable, printableJson } from "./printable.js";

/** Writes one line of JSON to stdout. */
export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(value)}\n`);
}

/** Writes lines to stderr. */
export function warn(...lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/**
 * For long loops: waits for a slow reader, so that output does not pile up in memory, and lets
 * signals and a closed pipe be noticed.
 */
export async function breathe(): Promise<void> {
  if (process.stdout.writableNeedDrain) {
    await new Promise((resolve) => process.stdout.once("drain", resolve));
  }
  await new Promise(setImmediate);
}
