import { passes } from "../condition.js";
import { MAX_EXPLOSIONS } from "../limits.js";
import {
  clamp,
  faceCount,
  facesPassing,
  grows,
  keepsHighest,
  keptCount,
  type Pool,
  score,
} from "../pool.js";
import { keepBest } from "./keep.js";
import { type Entry, entriesOf, gather, multiply, power, weightOf } from "./polynomial.js";

/** The ways to reach each total of a pool, which must not both grow and select. */
export function solvePool(pool: Pool): Entry[] {
  const kept = keptCount(pool, pool.count);
  if (kept === 0) return [[0, 1n]];
  const ranks = scoresOfOneDie(pool);
  if (kept === pool.count) return entriesOf(power(gather(ranks), kept));
  return entriesOf(keepBest(keepsHighest(pool) ? ranks.reverse() : ranks, pool.count, kept));
}

/** What one die and its explosions can add to the total, from its lowest value to its highest. */
function scoresOfOneDie(pool: Pool): Entry[] {
  const scored = (value: number) => score(pool, value);
  const values = valuesOfOneThrow(pool);
  // Under ! each throw is a die, scored by itself; under !! only their sum is scored.
  if (grows(pool)) return explode(pool, values, scored);
  return relabel(pool.compounds ? explode(pool, values, (value) => value) : values, scored);
}

/** One throw, after rerolls and clamps. */
function valuesOfOneThrow(pool: Pool): Entry[] {
  const { rerollOnce } = pool;
  const asSecond = rerollOnce === null ? 0n : BigInt(facesPassing(pool, rerollOnce));
  const asEither = rerollOnce === null ? 1n : asSecond + BigInt(faceCount(pool));
  const faces: Entry[] = [];
  for (let face = pool.first; face <= pool.last; face++) {
    if (face !== pool.hole) faces.push([face, passes(rerollOnce, face) ? asSecond : asEither]);
  }
  return relabel(faces, (face) => clamp(pool, face));
}

/** The sum of a chain of throws, built backwards from the last, which cannot explode. */
function explode(pool: Pool, values: Entry[], worth: (value: number) => number): Entry[] {
  const part = (explodes: boolean) =>
    relabel(
      values.filter(([value]) => passes(pool.explode, value) === explodes),
      worth,
    );
  const [going, stopping] = [gather(part(true)), part(false)];
  let chain = relabel(values, worth);
  for (let explosions = 0; explosions < MAX_EXPLOSIONS; explosions++) {
    // A chain that stops here stands for every way in which the later throws could have gone.
    const unthrown = weightOf(chain);
    const stopped = stopping.map(([value, count]): Entry => [value, count * unthrown]);
    chain = entriesOf(gather(stopped.concat(entriesOf(multiply(gather(chain), going)))));
  }
  return chain;
}

/** Renames each total, keeping the order, and merges neighbours that become equal. */
function relabel(entries: Entry[], rename: (total: number) => number): Entry[] {
  const result: Entry[] = [];
  for (const entry of entries) {
    const [total, count] = entry;
    const renamed = rename(total);
    const last = result.at(-1);
    if (last?.[0] === renamed) result[result.length - 1] = [renamed, last[1] + count];
    else result.push(renamed === total ? entry : [renamed, count]);
  }
  return result;
}
