import { game } from "@games/borodino";
import { Rng } from "@games/core";
import { type Case, once } from "../timing.js";

// The crowded turns, before winter has thinned the board.
const TURNS = 10;

function perPionTurn(size: number, battles: number): number {
  let [time, pionTurns] = [0, 0];
  // Battle 0 only warms the code up.
  for (let seed = 0; seed <= battles; seed++) {
    const rng = new Rng(seed);
    const partie = game.start(game.options({ size: seed === 0 ? 300 : size, players: 0 }), rng);
    for (let turn = 0; turn < TURNS; turn++) {
      const pions = partie.census().pions;
      const spent = once(() => partie.play("continuer", rng));
      if (seed === 0) continue;
      time += spent;
      pionTurns += pions;
    }
  }
  return time / pionTurns;
}

/** The time for one pion's turn, on the largest board and on one of a hundredth of its area. */
export const scaling: Record<string, Case> = {
  ours: () => perPionTurn(1000, 1),
  "size 100": () => perPionTurn(100, 100),
};
