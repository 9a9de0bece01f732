import type { Match, Random } from "../contract.js";

/** Counts the moves played on a match from now on, whoever plays them. Its clones are not counted. */
export function countPlays(match: Match): () => number {
  let count = 0;
  let depth = 0;
  const { play } = match;
  // A match that holds its own `play` may hand it to its clones, so it is left alone.
  if (!Object.hasOwn(match, "play")) {
    Reflect.defineProperty(match, "play", {
      configurable: true,
      writable: true,
      value(move: string, random: Random) {
        // A match may play a forced move for itself, which is part of the same step.
        depth++;
        try {
          const events = play.call(this, move, random);
          if (depth === 1 && this === match) count++;
          return events;
        } finally {
          depth--;
        }
      },
    });
  }
  return () => count;
}
