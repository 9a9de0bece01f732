import { Fraction } from "@games/core";
import { expect, test } from "vitest";
import { chance, keepTable, odds } from "../index.js";

const FACES = [6, 5, 4, 3, 2, 1];

test("4-2-1 in one, two and three throws", () => {
  expect([0, 1, 2].map((left) => `${chance(left)}`)).toEqual(["1/36", "299/2592", "42571/186624"]);
  expect(chance()).toEqual(chance(2));
});

test("the table of what to keep", () => {
  expect(keepTable().map((row) => `[${row.kept}] ${row.oneRelance} ${row.twoRelances}`)).toEqual([
    "[4,2] 1/6 11/36",
    "[4,1] 1/6 11/36",
    "[2,1] 1/6 11/36",
    "[4] 1/18 53/324",
    "[2] 1/18 53/324",
    "[1] 1/18 53/324",
    "[] 1/36 299/2592",
  ]);
});

/** The chance of 4-2-1 from kept dice, by trying every throw and every pick. */
const known = new Map();
function byForce(kept, relances) {
  const key = `${kept.toSorted()}/${relances}`;
  if (!known.has(key)) known.set(key, search(kept, relances));
  return known.get(key);
}
function search(kept, relances) {
  if (kept.length < 3) {
    const chances = FACES.map((face) => byForce([...kept, face], relances));
    return chances.reduce((sum, one) => sum.plus(one)).times(new Fraction(1, 6));
  }
  const won = kept.toSorted().join("") === "124";
  if (won || relances === 0) return new Fraction(Number(won));
  const picks = [0, 1, 2, 3, 4, 5, 6].map((bits) => kept.filter((_, at) => bits & (1 << at)));
  return picks.map((rest) => byForce(rest, relances - 1)).sort((a, b) => b.compare(a))[0];
}

test.each([1, 2])("with %i relances, every move agrees with a plain search", (relances) => {
  const throws = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));
  for (const des of throws) {
    const moves = odds(des, relances);
    expect(moves[0].probability).toEqual(byForce(des, relances));
    for (const [at, { kept, thrown, probability }] of moves.entries()) {
      expect([...kept, ...thrown].sort()).toEqual(des.toSorted());
      expect(probability).toEqual(byForce(kept, thrown.length > 0 ? relances - 1 : 0));
      expect(probability.compare(moves[Math.max(at - 1, 0)].probability)).toBeLessThan(1);
    }
  }
});

test("4-2-1, or no relance, leaves only garder", () => {
  const brief = (moves) => moves.map(({ move, probability }) => `${move} ${probability}`);
  expect(brief(odds([1, 2, 4]))).toEqual(["garder 1/1"]);
  expect(brief(odds([6, 4, 1], 0))).toEqual(["garder 0/1"]);
});

test.each([3, -1, 1.5, "2"])("%j relances are refused", (relances) => {
  expect(() => odds([6, 4, 1], relances)).toThrow(/relances must be an integer from 0 to 2/);
  expect(() => chance(relances)).toThrow(/relances must be an integer from 0 to 2/);
});
