import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Fraction } from "../fraction.js";
import { GamesError } from "../games-error.js";
import { Rng } from "../rng/rng.js";
import { dice } from "./dice.js";
import { parse } from "./parse.js";

// Twenty explosions on several faces have too many rolls to list, so most tests here allow two.
const limits = vi.hoisted(() => ({ explosions: 2 }));
vi.mock("./limits.js", async (original) => ({
  ...(await original()),
  get MAX_EXPLOSIONS() {
    return limits.explosions;
  },
}));

/** Each total's chance, from every script of draws that `roll` accepts; `null` past `most`. */
function enumerate(parsed, most) {
  const chances = new Map();
  const script = [];
  for (let rolls = 0; rolls < most; rolls++) {
    let drawn = 0;
    let oneIn = 1n;
    const { total } = parsed.roll({
      int(min, max) {
        script[drawn] ??= { value: min, max };
        oneIn *= BigInt(max - min + 1);
        return script[drawn++].value;
      },
    });
    chances.set(total, new Fraction(1, oneIn).plus(chances.get(total) ?? new Fraction(0)));
    while (script.length > 0 && script.at(-1).value === script.at(-1).max) script.pop();
    if (script.length === 0) return [...chances].sort(([a], [b]) => a - b);
    script.at(-1).value++;
  }
  return null;
}

function expectOdds(parsed, chances) {
  const { counts, denominator, min, max } = parsed.odds();
  expect(counts.map(([n, count]) => [n, new Fraction(count, denominator)])).toEqual(chances);
  // The checks on divisors and safe integers, and the budget, all rest on these bounds.
  const { low, high } = parse(String(parsed), () => false);
  expect(low <= min && max <= high).toBe(true);
}

function accepted(expression) {
  try {
    return dice(expression);
  } catch (error) {
    if (GamesError.is(error, "invalid-dice")) return null;
    throw error;
  }
}

const growsAndSelects = (parsed) => /(?<!!)!([<>=]+-?\d+)?[kd]/.test(String(parsed));

test("every combination of modifiers has the odds of all its rolls", () => {
  const expressions = [
    ["", "r2"],
    ["", "ro<2"],
    ["", "min2"],
    ["", "max3"],
    ["", "!>2", "!!>2"],
    ["", "kh1", "kl1", "dh1", "dl1"],
    ["", ">=3"],
  ].reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)), ["2d4"]);
  const solvable = expressions.map(dice).filter((parsed) => !growsAndSelects(parsed));
  expect(solvable).toHaveLength(352);
  for (const parsed of solvable) expectOdds(parsed, enumerate(parsed, Infinity));
});

test.each(["2d3!", "2d2!!kl1", "2d3ro3!!>2dl1>4", "2dF!<0", "2d3r1!=3>2", "d4min2!4-d2!!"])(
  "%s has the odds of all its rolls, with twenty explosions",
  (expression) => {
    limits.explosions = 20;
    try {
      expectOdds(dice(expression), enumerate(dice(expression), Infinity));
    } finally {
      limits.explosions = 2;
    }
  },
);

const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
const of = fc.constantFrom;
const maybe = (part) => fc.oneof({ arbitrary: of(""), weight: 2 }, part);
const face = of(2, 1, 3, 2, 0, 4, -1);
const condition = joined(of("=", "<", ">", "<=", ">="), face);
const trigger = fc.oneof(of("", "2"), condition);
const modifiers = fc
  .tuple(
    maybe(joined(of("r"), trigger)),
    maybe(joined(of("ro"), trigger)),
    maybe(joined(of("min"), face)),
    maybe(joined(of("max"), face)),
    maybe(joined(of("!", "!!"), trigger)),
    maybe(joined(of("kh", "kl", "dh", "dl", "k"), of("", 2, 2, 3, 0))),
    maybe(condition),
  )
  .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }))
  .map((all) => all.join(""));
const pool = joined(of("", 2, 3, 4, 5), of("d", "D"), of(3, 4, 2, "F", 5), modifiers);
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    { arbitrary: pool, weight: 4 },
    of("0", "2", "3", "-2", "d2", "dF"),
    joined(of("(", "-("), tie("expression"), of(")")),
    {
      arbitrary: joined(tie("expression"), of("+", " - ", "*", "/"), tie("expression")),
      weight: 3,
    },
  ),
}));

test("generated expressions have the odds of all their rolls", () => {
  const property = fc.property(expression, (text) => {
    const parsed = accepted(text);
    fc.pre(parsed !== null && !growsAndSelects(parsed));
    const chances = enumerate(parsed, 3000);
    fc.pre(chances !== null);
    expectOdds(parsed, chances);
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});

test("the canonical text means the same, and total() agrees with roll()", () => {
  const property = fc.property(expression, fc.nat(), (text, seed) => {
    const parsed = accepted(text);
    fc.pre(parsed !== null);
    const again = dice(String(parsed));
    expect(String(again)).toBe(String(parsed));
    const { low, high } = parse(text, () => false);
    const [one, two, three] = [new Rng(seed), new Rng(seed), new Rng(seed)];
    for (let i = 0; i < 5; i++) {
      const roll = parsed.roll(one);
      expect(again.roll(two)).toEqual(roll);
      expect(parsed.total(three)).toBe(roll.total);
      expect(low <= roll.total && roll.total <= high).toBe(true);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});

test("a pool's total is what its kept dice show", () => {
  const property = fc.property(pool, fc.nat(), (text, seed) => {
    const parsed = accepted(text);
    fc.pre(parsed !== null);
    const roll = parsed.roll(new Rng(seed));
    const kept = roll.dice.filter((die) => die.status === "kept");
    expect(kept.reduce((sum, die) => sum + Number(die.success ?? die.value), 0)).toBe(roll.total);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
