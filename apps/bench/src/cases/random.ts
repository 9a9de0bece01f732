import { Rng } from "@games/core";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { congruential32 } from "pure-rand/generator/congruential32";
import { mersenne } from "pure-rand/generator/mersenne";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { xorshift128plus } from "pure-rand/generator/xorshift128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { MersenneTwister19937, shuffle } from "random-js";
import seedrandom from "seedrandom";
import { type Case, warm } from "../timing.js";

const DRAWS = 10_000;
const DECK = Array.from({ length: 52 }, (_, i) => i);

function d6(draw: () => number): Promise<number> {
  return warm(DRAWS, () => {
    let sum = 0;
    for (let i = 0; i < DRAWS; i++) sum += draw();
    return sum;
  });
}

/** For the peers that have no shuffle of their own. Like ours, it returns a copy. */
function shuffleWith(upTo: (max: number) => number): Promise<number> {
  return warm(1, () => {
    const deck = DECK.slice();
    for (let i = deck.length - 1; i > 0; i--) {
      const j = upTo(i);
      const card = deck[i];
      deck[i] = deck[j];
      deck[j] = card;
    }
    return deck;
  });
}

const pureRand = (time: (generator: RandomGenerator) => Promise<number>) =>
  Object.fromEntries(
    Object.entries({ xoroshiro128plus, xorshift128plus, mersenne, congruential32 }).map(
      ([name, create]) => [`pure-rand ${name}`, () => time(create(1))],
    ),
  );

/** An unbiased d6. */
export const die: Record<string, Case> = {
  ours() {
    const rng = new Rng(1);
    return d6(() => rng.int(1, 6));
  },
  ...pureRand((generator) => d6(() => uniformInt(generator, 1, 6))),
};

/** A shuffled copy of 52 items. */
export const deck: Record<string, Case> = {
  ours() {
    const rng = new Rng(1);
    return warm(1, () => rng.shuffle(DECK));
  },
  ...pureRand((generator) => shuffleWith((max) => uniformInt(generator, 0, max))),
  ...Object.fromEntries(
    Object.entries({ default: seedrandom, alea: seedrandom.alea, xor128: seedrandom.xor128 }).map(
      ([name, create]) => [
        `seedrandom ${name}`,
        () => {
          const float = create("1");
          return shuffleWith((max) => Math.floor(float() * (max + 1)));
        },
      ],
    ),
  ),
  "random-js"() {
    const engine = MersenneTwister19937.seed(1);
    return warm(1, () => shuffle(engine, DECK.slice()));
  },
};
