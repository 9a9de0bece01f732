import { Rng } from "@games/core";
import { describe, expect, it } from "vitest";
import { concerns, isNear, Partie } from "../index.js";
import { drawn, low, only, refusal } from "../test-support.js";

const start = (map, legend, options = {}, random = low) =>
  new Partie(drawn(map, legend, { dice: false, ...options }), random);
const pion = (partie, id) => partie.plateau.pions().find((one) => one.id === id);
const text = ({ x, y }) => `${x},${y}`;
/** Every value that something takes over many seeds. */
const range = (sample) =>
  [...new Set(Array.from({ length: 80 }, (_, seed) => sample(new Rng(seed))))].sort();
const intentions = (map, legend, options) =>
  range((rng) => text(pion(start(map, legend, options, rng), 1).intention));

const CORNERS = `
  @ . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . e`;

describe("intentions", () => {
  const EDGE = `
    . . . . .
    . . . . .
    ? . . . .
    . . . . .
    . . . . @`;
  const as = (type) => ({ "?": { type, go: "free", charges: {} } });

  it("are any of the own cell and its neighbours for an errant", () => {
    expect(intentions(EDGE, as("errant"))).toEqual(["0,1", "0,2", "0,3", "1,2"]);
  });

  it("keep to the least cold for errants and pisteurs, and not for invincibles", () => {
    expect(intentions(EDGE, as("errant"), { tour: 11 })).toEqual(["1,2"]);
    expect(intentions(EDGE, as("pisteur"), { tour: 11 })).toEqual(["1,2"]);
    expect(intentions(EDGE, as("invincible"), { tour: 11 })).toHaveLength(4);
  });

  it("are to stay for immobiles and régénérants", () => {
    expect(intentions(EDGE, as("immobile"))).toEqual(["0,2"]);
    expect(intentions(EDGE, as("regenerant"))).toEqual(["0,2"]);
  });

  it("follow the newest scent for a pisteur", () => {
    const partie = start("@ . . .\nP . . .\n. . . .\n. . . .", { P: { go: "free" } });
    const trail = ["est", "est", "est"].map((order) => {
      const { intention } = pion(partie, 1);
      partie.play(order, low);
      return text(intention);
    });
    expect(trail).toEqual(["0,0", "1,0", "2,0"]);
  });

  it("are drawn between scents of the same turn", () => {
    const next = (rng) => start("@ P @\n. . .\n. . .", { P: { go: "free" } }, {}, rng);
    expect(range((rng) => text(pion(next(rng), 2).intention))).toEqual(["0,0", "2,0"]);
  });

  it("ignore a scent that is older than the pisteur's own cell's", () => {
    const after = (rng) => {
      const partie = start("@ . P .\n. . . .\n. . . .\n. . . .", {});
      partie.play("est", low);
      // The lowest draw would stay, but the scent next door draws the pisteur on to it.
      partie.play("teleporter 1 3", rng);
      return text(pion(partie, 1).intention);
    };
    expect(range(after)).toEqual(["0,0", "1,0", "1,1", "2,0"]);
  });

  it("lose a scent once it is more than 8 turns old", () => {
    const partie = start(CORNERS, { e: { type: "immobile" } });
    partie.play("est", low);
    while (partie.tour < 8) partie.play("rester", low);
    expect(partie.plateau.scent({ x: 0, y: 0 })).toBe(0);
    partie.play("rester", low);
    expect(partie.view().scents).toEqual([{ x: 1, y: 0, tour: 8 }]);
  });
});

describe("téléportation", () => {
  it("offers every cell at distance 2 or 3, and spends a charge", () => {
    const partie = start(CORNERS, {}, { difficulty: "hard" });
    const jumps = ["2 0", "1 1", "0 2", "3 0", "2 1", "1 2", "0 3"].map((c) => `teleporter ${c}`);
    expect(partie.moves()).toEqual(["rester", "sud", "est", ...jumps]);
    expect(partie.play("teleporter 1 1", low)).toMatchObject([
      { type: "jump", x: 1, y: 1, from: { x: 0, y: 0 } },
    ]);
    expect(partie.moves()).toEqual(["rester", "nord", "sud", "est", "ouest"]);
    expect(refusal(() => partie.play("teleporter 3 1", low)).data.reason).toBe("no-charge");
  });

  it("takes a méchant of any kind to the nearest joueur in range", () => {
    const legend = { I: { go: "free", charges: { teleportation: 2 } } };
    const partie = start("I . . @\n@ . . .\n@ . . .\n. . . .", legend);
    expect(pion(partie, 3)).toMatchObject({ intention: { x: 0, y: 2 }, jump: "teleportation" });
    for (const order of ["rester", "rester", "sud"]) partie.play(order, low);
    expect([text(pion(partie, 3)), pion(partie, 3).charges("teleportation")]).toEqual(["0,2", 1]);
  });
});

describe("renaissance", () => {
  const MAP = `
    @ P .
    . . .
    . . .`;
  const legend = { "@": { force: 30 }, P: { charges: { renaissance: 1, teleportation: 2 } } };

  it("returns a pion once on a nearest empty cell, and still rewards its killer", () => {
    const cells = range((rng) => {
      const partie = start(MAP, legend);
      partie.play("est", rng);
      expect(partie.joueur.vitalite).toBe(29);
      expect(partie.view().pions[1]).toMatchObject({
        vitalite: 25,
        charges: 2,
        renaissance: false,
      });
      return text(pion(partie, 1));
    });
    expect(cells).toEqual(["0,0", "1,1", "2,0"]);
  });

  it("gives back the starting vitalité, and keeps the force and héritage won since", () => {
    const partie = start("@ + X\n. . .\n. . I", {}, { difficulty: "easy" });
    partie.play("est", low);
    partie.play("est", low);
    expect(partie.joueur).toMatchObject({ vitalite: 25, force: 5, heritage: 13 });
  });

  it("follows a death by frost, on the same cell, with no second frost", () => {
    const partie = start(CORNERS, { "@": { vitalite: 2 } }, { difficulty: "easy", tour: 11 });
    const events = partie.play("rester", low);
    expect(events.map(({ type }) => type)).toEqual(["frost", "renaissance"]);
    expect(partie.joueur).toMatchObject({ x: 0, y: 0, vitalite: 2 });
  });
});

describe("l'hiver", () => {
  it.each([
    ["easy", 18],
    ["normal", 17],
    ["hard", 16],
  ])("on %s, reaches stage 2 on turn %i", (difficulty, second) => {
    const hiver = (tour) => start(CORNERS, {}, { difficulty, tour }).hiver;
    expect([10, 11, second - 1, second].map((tour) => hiver(tour).stage)).toEqual([0, 1, 1, 2]);
    expect([1, 10, second - 1].map((tour) => hiver(tour).spreadsIn)).toEqual([10, 1, 1]);
  });

  it("makes a cell as cold as the stage minus its ring", () => {
    const { plateau } = start(CORNERS, {}, { tour: 17 });
    expect([0, 1, 2, 3, 4].map((x) => plateau.cold({ x, y: 2 }))).toEqual([2, 1, 0, 1, 2]);
    expect([0, 1, 2, 3, 4].filter((x) => plateau.freezesNext({ x, y: 2 }))).toEqual([2]);
  });

  it("takes twice the cold from joueurs, immobiles and régénérants only", () => {
    const partie = start("@ I +\ne . P\nX . .", {}, { tour: 18 });
    partie.play("rester", low);
    expect(partie.view().pions.map(({ type, vitalite }) => `${type} ${vitalite}`)).toEqual([
      "joueur 16",
      "immobile 21",
      "errant 10",
      "pisteur 25",
      "invincible null",
    ]);
  });

  it("spares a régénérant on a warm cell", () => {
    const partie = start("@ . .\n. + .\n. . e", {}, { tour: 11 });
    partie.play("rester", low);
    expect(partie.census().kinds.regenerant).toBe(1);
  });

  it("gives errants and pisteurs 1 force as each stage up to the last ring begins", () => {
    const forces = (tour) =>
      start("@ e P\nI . .\n. . .", {}, { tour })
        .view()
        .pions.map(({ force }) => force);
    for (const tour of [11, 17]) expect(forces(tour)).toEqual([4, 3, 6, 5]);
    for (const tour of [10, 12, 23]) expect(forces(tour)).toEqual([4, 2, 5, 5]);
  });
});

describe("the end", () => {
  it("is a victory before the frost, whatever unbeatable pions remain", () => {
    const partie = start("@ e .\n. . .\nX . +", {}, { tour: 200 });
    expect(only(partie.play("est", low), "frost")).toEqual([]);
    expect([partie.ending, partie.outcome]).toEqual(["victory", { winners: [0], scores: [1] }]);
    expect(refusal(() => partie.play("rester", low)).data.reason).toBe("over");
  });

  it("is a defeat when the last méchant dies in the same step as the last joueur", () => {
    const partie = start("@ . .\n. . .\n. . I", {}, { tour: 200 });
    partie.play("rester", low);
    expect([partie.ending, partie.census().pions, partie.outcome.winners]).toEqual([
      "defeat",
      0,
      [],
    ]);
  });

  it("waits for one joueur to be left, and skips the seats of the fallen", () => {
    const partie = start("@ @ .\n. . .\n. . @", {});
    for (const order of ["rester", "ouest", "rester"]) partie.play(order, low);
    expect(partie.seats.map(({ alive }) => alive)).toEqual([false, true, true]);
    expect([partie.outcome, partie.seat]).toEqual([null, 1]);
  });

  it("comes with no joueur when one beatable pion is left", () => {
    const partie = start("e1 e2 .\n. . .\n. . X", { e1: { go: "east" } });
    expect([partie.seat, partie.moves(), partie.forecast()]).toEqual([null, ["continuer"], []]);
    partie.play("continuer", low);
    expect([partie.ending, partie.outcome]).toEqual(["last-standing", { winners: [], scores: [] }]);
  });

  it("comes with no joueur once the stage exceeds the rings", () => {
    const partie = start("I . .\n. . .\n. . I", { I: { vitalite: 999 } });
    while (!partie.outcome) partie.play("continuer", low);
    expect([partie.ending, partie.tour, partie.hiver.deadline]).toEqual(["hiver", 23, 23]);
  });
});

describe("a turn, for a screen", () => {
  const partie = start("@ e1 . .\n. . . .\n. . . .\n. . e2 +", { e2: { go: "east" } });
  const events = partie.play("est", low);

  it("tells who moved where, the dead included", () => {
    const trips = partie.trips().map((t) => `${t.glyph} ${text(t.from)} ${text(t.to)} ${t.died}`);
    expect(trips).toEqual([
      "@ 0,0 1,0 false",
      "e 2,3 3,3 false",
      "e 1,0 1,0 true",
      "+ 3,3 3,3 true",
    ]);
    expect(partie.trips({ x: 0, y: 0, width: 1, height: 1 })).toHaveLength(1);
  });

  it("tells which events concern a joueur or lie near a cell", () => {
    expect(events.map((event) => concerns(event))).toEqual([true, false]);
    expect(events.map((event) => concerns(event, 1))).toEqual([false, false]);
    expect(events.map((event) => isNear(event, { x: 2, y: 2 }, 2))).toEqual([false, true]);
  });
});
