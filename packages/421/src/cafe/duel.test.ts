import { expect, test } from "vitest";
import { chances, rank, ranking } from "./index.js";

test("the leader's chance with 1 and with 10 of 21 jetons", () => {
  expect(chances(1, 21).toFixed(6)).toBe("0.901206");
  expect(chances(10).toFixed(6)).toBe("0.559711");
});

test.each([3, 4, 21, 50, 99])("with a pot of %i, each jeton more is a worse chance", (pot) => {
  const all = Array.from({ length: pot + 1 }, (_, jetons) => chances(jetons, pot));
  expect([all[0], all[pot]]).toEqual([1, 0]);
  expect(all.every((chance, jetons) => jetons === 0 || chance < all[jetons - 1])).toBe(true);
});

/** A turn's worth before its first throw, by trying every throw and every pick. */
function turn(relances, worth) {
  const known = new Map();
  const value = (des, left) => {
    const key = `${des.toSorted()}/${left}`;
    if (!known.has(key)) known.set(key, search(des, left));
    return known.get(key);
  };
  const search = (des, left) => {
    if (des.length < 3)
      return [1, 2, 3, 4, 5, 6].reduce((s, f) => s + value([...des, f], left) / 6, 0);
    const picks = left === 0 ? [] : [0, 1, 2, 3, 4, 5, 6];
    const kept = picks.map((bits) => des.filter((_, at) => bits & (1 << at)));
    return Math.max(worth(rank(des), left), ...kept.map((rest) => value(rest, left - 1)));
  };
  return value([], relances);
}

test.each([
  [1, 3],
  [2, 3],
  [17, 21],
  [60, 99],
])("%i of %i is worth what one round of plain search makes of the other values", (held, pot) => {
  const nenette = ranking().at(-1);
  const due = (best, worst) => Math.max(best.jetons, worst === nenette ? 2 : 1);
  const gives = (stake) => (stake >= held ? 1 : 1 - chances(pot - held + stake, pot));
  const takes = (stake) => (stake >= pot - held ? 0 : chances(held + stake, pot));
  const leaderWins = (lead, reply) => {
    if (lead === reply) return (gives(due(lead, lead)) + takes(due(lead, lead))) / 2;
    return lead.strength > reply.strength ? gives(due(lead, reply)) : takes(due(reply, lead));
  };
  const searched = turn(2, (lead, left) => -turn(2 - left, (reply) => -leaderWins(lead, reply)));
  expect(chances(held, pot)).toBeCloseTo(searched, 10);
});

test.each([
  [22, 21, "jetons"],
  [-1, 21, "jetons"],
  [1, 100, "pot"],
])("%i of %i is refused", (jetons, pot, name) => {
  expect(() => chances(jetons, pot)).toThrow(`${name} must be an integer`);
});
