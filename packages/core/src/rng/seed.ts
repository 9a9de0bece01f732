import { show } from "../kit/show.js";
import { refuse } from "./refusals.js";

// Both exist in Node and in browsers; declaring them keeps either platform's types out.
declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** A safe integer, a bigint or any text. Text that spells an integer is that integer. */
export type Seed = number | bigint | string;

/** A fresh seed of 48 bits: short enough to retype, wide enough not to recur. */
export function drawSeed(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 16) * 2 ** 32 + low;
}

/** Validates a seed, and gives every spelling of it one form. */
export function readSeed(seed: unknown): Seed {
  if (typeof seed === "bigint" || Number.isSafeInteger(seed)) return seed as number | bigint;
  if (typeof seed !== "string" || seed === "") {
    throw refuse("invalid-seed", "not-a-seed", { received: show(seed) });
  }
  return /^[+-]?\d+$/.test(seed) ? BigInt(seed) : seed.normalize("NFC");
}

/** The 64 bits of a seed from `readSeed`: an integer modulo 2⁶⁴, or FNV-1a of text as UTF-8. */
export function seedBits(seed: Seed): bigint {
  if (typeof seed !== "string") return BigInt.asUintN(64, BigInt(seed));
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(seed)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash;
}
