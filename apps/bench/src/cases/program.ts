import { type Case, GAMES, median, node, once } from "../timing.js";

const startUp = (args: readonly string[]) =>
  median(Array.from({ length: 21 }, () => once(() => node(args))));

/** The shortest game, from the start of the process to its end. */
export const start: Record<string, Case> = {
  ours: () => startUp([GAMES, ..."421 --lancers 1 --bot expert --json".split(" ")]),
  "node -e 0": () => startUp(["-e", "0"]),
};

const simulateOn = (workers: number) =>
  once(() =>
    node([
      GAMES,
      ...`simulate 421 --games 5000000 --seed 1 --json --workers ${workers}`.split(" "),
    ]),
  );

/** Five million games of 421, on two threads and on one. */
export const threads: Record<string, Case> = {
  ours: () => simulateOn(2),
  "one worker": () => simulateOn(1),
};
