import type { Fraction, Step } from "@games/core";
import type { Des } from "../dice/hands.js";
import { refuse } from "../refusals.js";
import { endsGame, type Options, pointsAfter } from "./options.js";
import type { Partie } from "./partie.js";
import { chance } from "./solver.js";

/** A move that gave 4-2-1 less chance than another. */
export interface Mistake {
  lancer: number;
  des: Des;
  relances: number;
  /** The move played, and its chance. */
  move: string;
  probability: Fraction;
  /** The best move, and its chance. */
  best: string;
  bestProbability: Fraction;
  /**
   * The expected points that it lost. Below 0 only at stakes so poor that running out of points
   * early beats playing on.
   */
  cost: number;
}

/** Luck against skill: `score` is `expected + luck - cost`. */
export interface Review {
  /** The final points; for an unfinished game, those that best play now expects. */
  score: number;
  /** The mean score of best play at these stakes. */
  expected: number;
  /** The points that the dice gave, or took, beyond what the moves played deserved. */
  luck: number;
  /** The expected points lost to all the mistakes. */
  cost: number;
  /** How many moves were played. */
  decisions: number;
  /** In the order of play. */
  mistakes: Mistake[];
}

/** The final score that best play expects once a lancer is missed, or made. */
interface Fork {
  missed: number;
  made: number;
}

/**
 * The fork of each lancer reached, given how many had been won before it. It works back from the
 * last lancer, so that a miss which risks ending the game early also counts the lancers it loses.
 */
function forks(options: Options, wonBefore: readonly number[]): Fork[] {
  const hit = chance().toNumber();
  const expected = new Float64Array(options.lancers + 2);
  const found: Fork[] = [];
  for (let played = options.lancers; played >= 1; played--) {
    for (let won = 0; won <= played; won++) {
      const points = pointsAfter(options, played, won);
      const playingOn = expected[won] + hit * (expected[won + 1] - expected[won]);
      expected[won] = endsGame(options, played, points) ? points : playingOn;
    }
    if (played > wonBefore.length) continue;
    const won = wonBefore[played - 1];
    found.push({ missed: expected[won], made: expected[won + 1] });
  }
  return found.reverse();
}

function mistakeIn(before: Partie, move: string): Omit<Mistake, "cost"> | null {
  if (move === before.best()) return null;
  const ranked = before.odds();
  const [best] = ranked;
  const { probability } = ranked.find((odds) => odds.move === move) ?? best;
  if (probability.compare(best.probability) === 0) return null;
  const { lancer, des, relances } = before;
  return {
    lancer,
    des,
    relances,
    move,
    probability,
    best: best.move,
    bestProbability: best.probability,
  };
}

function isStart(step: Step<Partie> | undefined): boolean {
  const first = step?.match?.events?.[0];
  return first?.type === "lancer" && first.lancer === 1;
}

/** The coach's review of a recorded game, finished or not: pass it `session.steps()`. */
export function review(steps: Iterable<Step<Partie>>): Review {
  const wonBefore: number[] = [];
  const found: Omit<Mistake, "cost">[] = [];
  let won = 0;
  let decisions = 0;
  let last: Partie | undefined;
  for (const step of Symbol.iterator in Object(steps) ? steps : []) {
    if (!last && !isStart(step)) break;
    const { move, match } = step;
    if (last && move !== null) {
      decisions++;
      const mistake = mistakeIn(last, move);
      if (mistake) found.push(mistake);
    }
    for (const event of match.events) {
      if (event.type === "lancer") wonBefore.push(won);
      if (event.type === "score" && event.gagnant) won++;
    }
    last = match;
  }
  if (!last) throw refuse("invalid-record", "start");

  const byLancer = forks(last.view(), wonBefore);
  const outlook = (lancer: number, probability: Fraction) => {
    const { missed, made } = byLancer[lancer - 1];
    return missed + probability.toNumber() * (made - missed);
  };
  const mistakes = found.map((mistake) => {
    const { lancer, probability, bestProbability } = mistake;
    return { ...mistake, cost: outlook(lancer, bestProbability) - outlook(lancer, probability) };
  });
  const score = last.outcome ? last.points : outlook(last.lancer, last.odds()[0].probability);
  const expected = outlook(1, chance());
  const cost = mistakes.reduce((sum, mistake) => sum + mistake.cost, 0);
  return { score, expected, luck: score - expected + cost, cost, decisions, mistakes };
}
