/** MurmurHash3's finaliser: a one-to-one mix of 32 bits in which each bit affects all. */
export function mix32(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

// Reading halves through a view is several times faster than shifting and converting bigints.
// It is scratch space: nothing is kept in it from one call to the next.
const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(16));

/** The first two outputs of SplitMix64, as four little-endian words, valid until the next call. */
export function splitMix64(seed: bigint): DataView {
  let state = seed;
  for (let offset = 0; offset < 16; offset += 8) {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    scratch.setBigUint64(offset, z ^ (z >> 31n), true);
  }
  return scratch;
}
