import { scripted } from "@games/core/testing";
import { describe, expect, it } from "vitest";
import { Partie } from "../index.js";
import { drawn, low, only } from "../test-support.js";

/** The duels of one turn, without dice unless some are given. */
function duels(map, legend, orders, random = low) {
  const partie = new Partie(drawn(map, legend, { dice: random !== low }), low);
  return only(
    orders.split(",").flatMap((order) => partie.play(order, random)),
    "duel",
  );
}
const figures = ({ vitalite, force, heritage }) => [vitalite, force, heritage];
const FACE = `
  @ e .
  . . .
  . . .`;
const CONVERGE = `
  @ . e
  . . .
  . . .`;

describe("who strikes first", () => {
  it("is a pion that moved, before a weaker one that stayed", () => {
    expect(duels(FACE, {}, "est")[0].first).toBe(0);
    expect(duels(FACE, { e: { go: "west", vitalite: 30 } }, "rester")[0].first).toBe(1);
  });

  it("is the lower vitalité among those that moved", () => {
    expect(duels(CONVERGE, { e: { go: "west", vitalite: 19 } }, "est")[0].first).toBe(1);
    expect(duels(CONVERGE, { e: { go: "west", vitalite: 21 } }, "est")[0].first).toBe(0);
  });

  it("is the joueur at equal vitalité", () => {
    expect(duels(CONVERGE, { e: { go: "west", vitalite: 20 } }, "est")[0].first).toBe(0);
  });

  it("is the lower number between tied méchants", () => {
    const legend = { e1: { go: "east", force: 3 }, e2: { go: "west", vitalite: 10, force: 9 } };
    expect(duels("e1 . e2\n. . .\n@ . .", legend, "rester")[0].first).toBe(1);
  });

  it("is drawn by lot between tied joueurs", () => {
    const first = (lot) => {
      const partie = new Partie(drawn("@ . @\n. . .\n. . .", {}, { dice: false }), low);
      partie.play("est", low);
      return partie.play("ouest", scripted([lot]))[0].first;
    };
    expect([first(0), first(1)].sort()).toEqual([0, 1]);
  });

  it("counts a téléportation as a move", () => {
    expect(duels(CONVERGE, {}, "teleporter 2 0")[0].first).toBe(0);
  });
});

describe("blows", () => {
  it("alternate, each the force plus a draw, and never under 1", () => {
    const dice = scripted([2, -2, -2, 1, -1]);
    const [duel] = duels(FACE, {}, "est", dice);
    expect(duel.blows).toEqual([6, 1, 2, 3, 3]);
    expect(dice.left).toBe(0);
    expect(figures(duel.after)).toEqual([20 - 4 + 4, 5, 12]);
  });

  it("draw nothing without dice", () => {
    const partie = new Partie(drawn(FACE, {}, { dice: false }), low);
    expect(partie.play("est", scripted([]))[0].blows).toEqual([4, 2, 4, 2, 4]);
  });

  it("kill at exactly 0", () => {
    expect(duels(FACE, { e: { vitalite: 8 } }, "est")[0].blows).toEqual([4, 2, 4]);
  });

  it("are not struck between pions that swap cells", () => {
    expect(duels(FACE, { e: { go: "west" } }, "est")).toEqual([]);
  });
});

describe("the winner", () => {
  it("gains the héritage as vitalité, 1 force, and half the héritage rounded up", () => {
    const [duel] = duels(FACE, { e: { vitalite: 15, force: 4, heritage: 7 } }, "est");
    expect(figures(duel.after)).toEqual([20 - 12 + 7, 5, 14]);
  });

  it("loses 1 vitalité if it was never hit", () => {
    expect(figures(duels(FACE, { e: { vitalite: 4 } }, "est")[0].after)).toEqual([23, 5, 12]);
  });

  it("ends with at least 1", () => {
    const legend = { "@": { vitalite: 1 }, e: { vitalite: 1, heritage: 0 } };
    expect(duels(FACE, legend, "est")[0].after.vitalite).toBe(1);
  });
});

describe("without a blow", () => {
  it("an invincible beats anyone, and never changes", () => {
    const [duel] = duels("@ X .\n. . .\n. . e", { "@": { vitalite: 999, force: 999 } }, "est");
    expect(duel).toMatchObject({ blows: [], first: null, loser: { id: 0 } });
    expect(figures(duel.after)).toEqual([null, null, 0]);
  });

  it("a régénérant loses to anyone, even when ranked first", () => {
    const [duel] = duels("@ + .\n. . .\n. . e", { "+": { go: "west" } }, "rester");
    expect(duel.blows).toEqual([]);
    expect(figures(duel.after)).toEqual([24, 5, 13]);
  });

  it("the first ranked of two invincibles wins", () => {
    const map = "X1 X2 .\n. . .\n@ . e";
    expect(duels(map, { X2: { go: "west" } }, "rester")[0].winner.id).toBe(2);
    expect(duels(map, { X1: { go: "east" } }, "rester")[0].winner.id).toBe(1);
  });

  it("the first ranked of two régénérants wins, and gains only héritage", () => {
    const [duel] = duels("+1 +2 .\n. . .\n@ . e", { "+2": { go: "west" } }, "rester");
    expect([duel.winner.id, ...figures(duel.after)]).toEqual([2, 0, 0, 8]);
  });
});

describe("three pions or more", () => {
  const MAP = `
    . e1 .
    @ . e2
    . . .`;

  it("are ranked again after each duel", () => {
    // 10 beats 12 and comes out with 10 - 2 + 30, so that the joueur, with 20, now strikes first.
    const legend = {
      e1: { go: "south", vitalite: 10, force: 6 },
      e2: { go: "west", vitalite: 12, force: 2, heritage: 30 },
    };
    const [one, two] = duels(MAP, legend, "est");
    expect([one.first, one.winner.id, one.after.vitalite]).toEqual([1, 1, 38]);
    expect(two.first).toBe(0);
  });

  it("rank an invincible as the highest vitalité", () => {
    const legend = { e1: { type: "invincible", go: "south" }, e2: { go: "west" } };
    const order = duels(MAP, legend, "est").map(({ winner, loser }) => [winner.id, loser.id]);
    expect(order).toEqual([
      [0, 2],
      [1, 0],
    ]);
  });
});
