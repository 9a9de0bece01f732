import { fstatSync, writeSync } from "node:fs";
import { printable, printableJson } from "./printable.js";

/** Whether stdout is a terminal. Asking the file first spares a pipe the loading of Node's streams. */
export const stdoutIsTerminal = fstatSync(1).isCharacterDevice() && Boolean(process.stdout.isTTY);

/** Writes to stdout, and waits for a slow reader, so that output never piles up in memory. */
export function write(text: string): void {
  if (stdoutIsTerminal) return void process.stdout.write(text);
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      // A full pipe says so instead of blocking, if Node or another program has set it to.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Writes one line of JSON to stdout. */
export function printJson(value: unknown): void {
  write(`${printableJson(value)}\n`);
}

/** Writes lines to stderr. */
export function warn(...lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** For long loops: lets Ctrl-C and other signals be noticed. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
