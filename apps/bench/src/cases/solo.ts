import { createRequire } from "node:module";
import { bots, game, odds } from "@games/421";
import { Rng, simulate, summarize } from "@games/core";
import { type Case, warm } from "../timing.js";

const LANCERS = 5;
const EXACT_MEAN = 68.4333;
const SPREAD = 56.3;

/** The expert's choice for every throw, in any order, as a mask of the dice to throw again. */
function policy(): Uint8Array {
  const masks = new Uint8Array(2 * 512);
  for (const relances of [1, 2]) {
    for (let code = 0; code < 512; code++) {
      const des = [code >> 6, (code >> 3) & 7, code & 7];
      if (des.some((face) => face < 1 || face > 6)) continue;
      for (const face of odds(des, relances)[0].thrown) {
        const position = des.indexOf(face);
        des[position] = 0;
        masks[(relances - 1) * 512 + code] |= 1 << position;
      }
    }
  }
  return masks;
}

const is421 = (a: number, b: number, c: number) => ((1 << a) | (1 << b) | (1 << c)) === 0b10110;

/** Times games, and makes sure by their mean score that they are the same game, as well played. */
async function timeGames(games: number, play: () => number): Promise<number> {
  let [played, points] = [0, 0];
  const time = await warm(games, () => {
    played += games;
    points += play();
  });
  if (Math.abs(points / played - EXACT_MEAN) > (5 * SPREAD) / Math.sqrt(played)) {
    throw new Error(`A mean score of ${points / played} in ${played} games is not the expert's.`);
  }
  return time;
}

function ours(): Promise<number> {
  const games = 20_000;
  let seed = 0;
  return timeGames(games, () => {
    const tally = simulate(
      game,
      { lancers: LANCERS },
      { bots: [bots.expert], seed: seed++, games },
    );
    return summarize(tally).seats[0].meanScore * games;
  });
}

function flatLoop(): Promise<number> {
  const [masks, rng, games] = [policy(), new Rng(1), 20_000];
  return timeGames(games, () => {
    let points = games * LANCERS * 10;
    for (let lancer = games * LANCERS; lancer > 0; lancer--) {
      let a = rng.int(1, 6);
      let b = rng.int(1, 6);
      let c = rng.int(1, 6);
      for (let relances = 2; relances > 0 && !is421(a, b, c); relances--) {
        const mask = masks[(relances - 1) * 512 + (a << 6) + (b << 3) + c];
        if (mask & 1) a = rng.int(1, 6);
        if (mask & 2) b = rng.int(1, 6);
        if (mask & 4) c = rng.int(1, 6);
      }
      points += is421(a, b, c) ? 50 : -10;
    }
    return points;
  });
}

interface State {
  des: number[];
  relances: number;
  lancer: number;
  points: number;
}
interface Turn {
  G: State;
  random: { D6(): number };
}
interface Client {
  moves: { relancer(mask: number): void };
  getState(): { G: State; ctx: { gameover?: unknown } };
}

function boardgameIo(): Promise<number> {
  // Its entries are folders, which only require() resolves.
  const { Client }: { Client(options: object): Client } = createRequire(import.meta.url)(
    "boardgame.io/client",
  );
  const masks = policy();
  const settle = ({ G, random }: Turn) => {
    while (G.lancer <= LANCERS && (G.relances === 0 || is421(G.des[0], G.des[1], G.des[2]))) {
      G.points += is421(G.des[0], G.des[1], G.des[2]) ? 50 : -10;
      if (++G.lancer > LANCERS) break;
      G.des = [random.D6(), random.D6(), random.D6()];
      G.relances = 2;
    }
    return G;
  };
  const rules = {
    disableUndo: true,
    setup: ({ random }: Turn) =>
      settle({
        random,
        G: {
          des: [random.D6(), random.D6(), random.D6()],
          relances: 2,
          lancer: 1,
          points: 10 * LANCERS,
        },
      }),
    moves: {
      relancer({ G, random }: Turn, mask: number) {
        G.des = G.des.map((face, i) => (mask & (1 << i) ? random.D6() : face));
        G.relances--;
        settle({ G, random });
      },
    },
    endIf: ({ G }: Turn) => (G.lancer > LANCERS ? { points: G.points } : undefined),
  };
  let seed = 0;
  return timeGames(1, () => {
    const client = Client({ game: { ...rules, seed: ++seed }, numPlayers: 1, debug: false });
    for (;;) {
      const { G, ctx } = client.getState();
      if (ctx.gameover) return G.points;
      client.moves.relancer(
        masks[(G.relances - 1) * 512 + (G.des[0] << 6) + (G.des[1] << 3) + G.des[2]],
      );
    }
  });
}

/** A game of solo 421, beside a framework. */
export const framework: Record<string, Case> = { ours, "boardgame.io": boardgameIo };

/** The same, beside the least that the game could cost. */
export const floor: Record<string, Case> = { ours, "a flat loop": flatLoop };
