import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusalOf } from "../../test/race.js";
import { Rng } from "./rng.js";

const vectors = readFileSync(new URL("../../fixtures/rng.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const take = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));

/** Pearson's statistic for values that should be uniform from 0 to `kinds` − 1. */
function chiSquare(values, kinds) {
  const counts = Array(kinds).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / kinds;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}
// What chance exceeds once in a thousand runs, by number of kinds.
const CRITICAL = { 3: 13.82, 6: 20.52, 36: 66.62 };

describe("the generator", () => {
  it("gives xoshiro128**'s reference outputs", () => {
    const rng = Rng.fromState([1, 2, 3, 4]);
    expect(take(6, () => rng.uint32())).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492,
    ]);
  });

  it.each(vectors)("seeds $seed through SplitMix64", ({ seed, state, uint32 }) => {
    for (const spelling of [seed, BigInt(seed), String(seed)]) {
      const rng = new Rng(spelling);
      expect(rng.state()).toEqual(state);
      expect(take(uint32.length, () => rng.uint32())).toEqual(uint32);
      expect(rng.seed).toBe(String(seed));
    }
  });

  it("has a uniform first d6 over seeds 0 to 9,999, with no short cycle", () => {
    const first = take(10_000, (seed) => new Rng(seed).int(0, 5));
    expect(chiSquare(first, 6)).toBeLessThan(CRITICAL[6]);
    for (let period = 1; period <= 500; period++) {
      const repeats = first.filter((face, i) => face === first[i + period]).length;
      expect(repeats / (first.length - period)).toBeLessThan(0.19);
    }
  });

  it("is frozen for good: saves depend on every one of these", () => {
    const rng = new Rng(42);
    expect({
      float: take(2, () => rng.float()).join(" "),
      d6: take(10, () => rng.int(1, 6)).join(" "),
      million: rng.int(1, 1_000_000),
      word: rng.int(0, 2 ** 32 - 1),
      wide: rng.int(0, 2 ** 40),
      widest: rng.int(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      pick: rng.pick([..."abcdefgh"]),
      weighted: take(6, () => rng.weighted([..."abc"], [1, 2, 3.5])).join(""),
      shuffle: rng.shuffle([..."abcdefgh"]).join(""),
      longShuffle: rng
        .shuffle(take(140, (i) => i))
        .slice(0, 8)
        .join(" "),
      forks: [7, -7, 2 ** 40, "bots"].map((label) => rng.fork(label).state().join(" ")),
      text: new Rng("été").state().join(" "),
    }).toMatchInlineSnapshot(`
      {
        "d6": "4 4 5 4 5 5 5 2 5 4",
        "float": "0.4137016681565887 0.003983993377814743",
        "forks": [
          "3763377399 2639555383 1577128976 3904612404",
          "545454064 1961827134 3973799779 1267244213",
          "3938234444 1459785384 3441234364 2557889827",
          "820139809 3928735244 3744437288 3151194020",
        ],
        "longShuffle": "59 9 85 36 122 89 15 109",
        "million": 166382,
        "pick": "c",
        "shuffle": "gfbhedac",
        "text": "2425504343 2435356856 2825037143 3699336896",
        "weighted": "ccccbb",
        "wide": 367204208581,
        "widest": -2672870607723595,
        "word": 1601201457,
      }
    `);
  });
});

describe("seeds", () => {
  it("hashes text with FNV-1a", () => {
    // The published 64-bit test vectors.
    expect(new Rng("a").state()).toEqual(new Rng(0xaf63dc4c8601ec8cn).state());
    expect(new Rng("foobar").state()).toEqual(new Rng(0x85944171f73967e8n).state());
    expect(new Rng("aa").state()).not.toEqual(new Rng("a").state());
  });

  it("gives every spelling of a seed one stream", () => {
    expect(new Rng("e\u0301").state()).toEqual(new Rng("é").state());
    expect(new Rng("+007").seed).toBe("7");
    expect(new Rng(2n ** 64n + 5n).state()).toEqual(new Rng(5).state());
  });

  it("draws a seed that replays", () => {
    const rng = new Rng();
    expect(new Rng(rng.seed).state()).toEqual(rng.state());
    expect(new Rng().seed).not.toBe(rng.seed);
  });

  it.each([Number.NaN, 1.5, "", 2 ** 53, null, {}])("refuses %j", (seed) => {
    expect(refusalOf(() => new Rng(seed)).code).toBe("invalid-seed");
  });

  it.each([[[0, 0, 0, 0]], [[1, 2, 3]], [[1, 2, 3, -1]], [[1, 2, 3, 2 ** 32]], [Array(4)], [null]])(
    "refuses the state %j",
    (words) => expect(refusalOf(() => Rng.fromState(words)).code).toBe("invalid-seed"),
  );
});

describe("int", () => {
  it("is Lemire's method, as written with big integers", () => {
    for (const size of [1, 6, 52, 1_000_000, 2 ** 21 - 1023]) {
      const [rng, raw] = [new Rng(size), new Rng(size)];
      const reference = () => {
        const product = BigInt(raw.uint32()) * BigInt(size);
        return product % 2n ** 32n < 2n ** 32n % BigInt(size)
          ? reference()
          : Number(product >> 32n);
      };
      expect(take(20_000, () => rng.int(0, size - 1))).toEqual(take(20_000, reference));
    }
  });

  it("stays within any safe range", () => {
    const property = fc.property(
      fc.maxSafeInteger(),
      fc.maxSafeInteger(),
      fc.nat(),
      (a, b, seed) => {
        const value = new Rng(seed).int(Math.min(a, b), Math.max(a, b));
        return Number.isSafeInteger(value) && value >= Math.min(a, b) && value <= Math.max(a, b);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it.each([3 * 2 ** 30, 3 * 2 ** 40, 3 * 2 ** 51])(
    "is even over %d values, high and low",
    (size) => {
      const rng = new Rng(1);
      const values = take(9000, () => rng.int(0, size - 1));
      expect(
        chiSquare(
          values.map((value) => Math.floor(value / (size / 3))),
          3,
        ),
      ).toBeLessThan(CRITICAL[3]);
      expect(
        chiSquare(
          values.map((value) => value % 6),
          6,
        ),
      ).toBeLessThan(CRITICAL[6]);
    },
  );

  it("reaches both ends of a small range far from zero", () => {
    const rng = new Rng(1);
    const top = Number.MAX_SAFE_INTEGER;
    expect(new Set(take(50, () => rng.int(top - 2, top)))).toEqual(
      new Set([top - 2, top - 1, top]),
    );
  });

  it.each([
    [2, 1],
    [0.5, 3],
    [0, Number.NaN],
    [0, 2 ** 53],
    ["1", 6],
    [1n, 6n],
    [1, undefined],
  ])("refuses %s to %s without drawing", (min, max) => {
    const rng = new Rng(1);
    expect(refusalOf(() => rng.int(min, max)).code).toBe("invalid-draw");
    expect(rng.state()).toEqual(new Rng(1).state());
  });
});

describe("lists", () => {
  it("shuffles a copy into every order alike", () => {
    const rng = new Rng(1);
    const items = Object.freeze([..."abc"]);
    const orders = ["abc", "acb", "bac", "bca", "cab", "cba"];
    const seen = take(6000, () => orders.indexOf(rng.shuffle(items).join("")));
    expect(chiSquare(seen, 6)).toBeLessThan(CRITICAL[6]);
  });

  it.each([4, 7, 52, 131])("sends each of %d items to every place alike", (size) => {
    const rng = new Rng(1);
    const items = take(size, (i) => i);
    const rounds = 40 * size;
    const cells = take(rounds, () => rng.shuffle(items)).flatMap((order) =>
      order.map((item, at) => item * size + at),
    );
    // For permutations the statistic averages size × (size − 1), and spreads by about √2 × size.
    expect(Math.abs(chiSquare(cells, size * size) - size * (size - 1))).toBeLessThan(5 * size);
  });

  it("deals all 24 orders of four from one draw alike", () => {
    const rng = new Rng(2);
    const orders = take(24_000, () => rng.shuffle([..."abcd"]).join(""));
    const known = [...new Set(orders)];
    expect(
      chiSquare(
        orders.map((order) => known.indexOf(order)),
        24,
      ),
    ).toBeLessThan(49.73);
  });

  it("follows weights, and never picks a weight of zero", () => {
    const rng = new Rng(1);
    const picks = take(8000, () => rng.weighted([..."abcd"], [0, 1, 3, 0]));
    expect(new Set(picks)).toEqual(new Set("bc"));
    expect(picks.filter((pick) => pick === "c").length / 8000).toBeCloseTo(0.75, 1);
  });

  it.each([
    [[1]],
    [[0, 0]],
    [[2, -1]],
    [[1, Number.NaN]],
    [[1, Number.POSITIVE_INFINITY]],
    [[1, "1"]],
  ])("refuses the weights %j", (weights) =>
    expect(refusalOf(() => new Rng(1).weighted([1, 2], weights)).code).toBe("invalid-draw"),
  );

  it("refuses to pick from nothing", () => {
    expect(refusalOf(() => new Rng(1).pick([])).data.reason).toBe("empty");
  });
});

describe("copies", () => {
  it("clones and resumes exactly", () => {
    const rng = new Rng("x");
    rng.float();
    const copies = [rng.clone(), Rng.fromState(rng.state())];
    const next = take(5, () => rng.uint32());
    for (const copy of copies) expect(take(5, () => copy.uint32())).toEqual(next);
  });

  it("forks by state and label, without advancing", () => {
    const rng = new Rng(1);
    const fork = rng.fork(3).state();
    expect(rng.state()).toEqual(new Rng(1).state());
    expect([rng.fork("3").state(), rng.fork(3n).state()]).toEqual([fork, fork]);
    rng.uint32();
    expect(rng.fork(3).state()).not.toEqual(fork);
  });

  it("gives neighbouring labels unrelated streams", () => {
    const rng = new Rng(1);
    const pairs = take(
      36_000,
      (i) => 6 * rng.fork(2 * i).int(0, 5) + rng.fork(2 * i + 1).int(0, 5),
    );
    expect(chiSquare(pairs, 36)).toBeLessThan(CRITICAL[36]);
  });
});
