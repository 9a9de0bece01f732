// A small game for core's own tests: each seat in turn picks a die, and the first to the goal wins.
import { GamesError } from "../src/index.js";
import { integerOption, readOptions } from "../src/kit/index.js";

export class Race {
  goal;
  totals;
  turn = 0;
  events = [{ type: "start" }];

  constructor({ players, goal }) {
    this.goal = goal;
    this.totals = Array(players).fill(0);
  }

  get outcome() {
    const winner = this.totals.findIndex((total) => total >= this.goal);
    return winner < 0 ? null : { winners: [winner], scores: [...this.totals] };
  }

  get seat() {
    return this.outcome ? null : this.turn;
  }

  moves() {
    return this.outcome ? [] : ["d4", "d6"];
  }

  play(move, random) {
    if (!this.moves().includes(move)) throw new GamesError("illegal-move", `Not a move: ${move}`);
    const roll = random.int(1, Number(move.slice(1)));
    this.totals[this.turn] += roll;
    this.turn = (this.turn + 1) % this.totals.length;
    this.events = [{ type: "roll", roll }];
    return this.events;
  }

  view() {
    return { totals: [...this.totals] };
  }

  clone() {
    const copy = new this.constructor({ players: 0, goal: this.goal });
    return Object.assign(copy, this, { totals: [...this.totals] });
  }

  observed() {
    return this.clone();
  }
}

export function raceOf(Match = Race) {
  return {
    id: "race",
    rules: 1,
    options(input) {
      const { players = 2, goal = 30 } = readOptions(input, ["players", "goal"]);
      return {
        players: integerOption("players", players, 1, 4),
        goal: integerOption("goal", goal, 1, 999),
      };
    },
    seats: (options) => options.players,
    start: (options) => new Match(options),
  };
}

export const race = raceOf();

/** The error that some work throws. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was refused.");
}
