import { MAX_EXPLOSIONS } from "../limits.js";
import {
  faceCount,
  grows,
  highestDie,
  keptCount,
  lowestDie,
  type Pool,
  valuesPassing,
} from "../pool.js";
import type { Term } from "../term.js";

/** What solving a term will take, worked out from its shape alone. */
export interface Estimate {
  /** About one product of 64-bit words each. Infinite when there is no method. */
  steps: number;
  /** The most totals that it can have. */
  totals: number;
  /** The most bits in one of its counts. */
  bits: number;
  /** Where its costliest part is, and what that part takes. */
  position: number;
  peak: number;
}

const words = (bits: number) => 1 + bits / 64;
/** Multiplying two counts and adding the result to a third. Allocation is most of a small one. */
const product = (a: number, b: number) => 80 + 6 * words(a + b) + 2.5 * words(a) * words(b);
/** Holding a count, at a price that keeps memory in check too. */
const storage = (bits: number) => 600 + 100 * words(bits);
/** Turning a count into lowest terms, statistics and text. */
const report = (bits: number) => 800 + 300 * words(bits) + 4 * words(bits) ** 2;
/** Euclid's algorithm, for a few fractions. */
const reduction = (bits: number) => 30 * bits * words(bits);

/** The work of `odds()` on a term. */
export function estimate(term: Term): Estimate {
  const whole = estimateTerm(term);
  const steps = whole.steps + whole.totals * report(whole.bits) + reduction(whole.bits);
  return { ...whole, steps };
}

function estimateTerm(term: Term): Estimate {
  const { position } = term;
  if (term.kind === "pool") return estimatePool(term);
  const constant = { steps: 0, totals: 1, bits: 0, position, peak: 0 };
  if (term.kind === "constant") return constant;
  const left = term.kind === "negation" ? constant : estimateTerm(term.left);
  const right = estimateTerm(term.kind === "negation" ? term.operand : term.right);

  const pairs = left.totals * right.totals;
  const totals = Math.min(pairs, term.high - term.low + 1);
  const bits = left.bits + right.bits;
  // Finding a total in a table slows down as the table outgrows the processor's caches.
  const lookup = Math.min(400, 20 + totals / 200);
  const own = pairs * (product(left.bits, right.bits) + lookup) + totals * storage(bits);
  const worst = [left, right].reduce<Pick<Estimate, "position" | "peak">>(
    (a, b) => (b.peak > a.peak ? b : a),
    { position, peak: own },
  );
  const steps = left.steps + right.steps + own;
  return { steps, totals, bits, position: worst.position, peak: worst.peak };
}

function estimatePool(pool: Pool): Estimate {
  const die = estimateDie(pool);
  const kept = keptCount(pool, pool.count);
  const bits = pool.count * die.bits;
  const totals = pool.high - pool.low + 1;
  let steps = die.steps + totals * storage(bits);
  if (grows(pool) && pool.selection !== null) {
    steps = Infinity;
  } else if (kept < pool.count) {
    // For each rank: two powers, then Horner's rule on a sum that lengthens with every kept die.
    const ranks = pool.success === null ? die.span : 3;
    const cells = ((kept * (kept - 1)) / 4) * die.span + 2 * (kept - 1) * die.span;
    const passes = die.changes > 10 ? die.changes / 3 : die.changes;
    steps += ranks * (3 * product(bits / 2, bits / 2) + kept * product(kept, bits));
    steps += ranks * cells * passes * product(bits, die.bits);
  } else if (kept > 1) {
    const terms = Math.min(2 * die.changes, die.span + 1);
    steps += totals * (terms + 2) * (100 + product(bits, die.bits));
  }
  return { steps, totals, bits, position: pool.position, peak: steps };
}

/** One die's scores: how far they range, and how often their counts change along the way. */
function estimateDie(pool: Pool) {
  const { explode, rerollOnce, hole, min, max } = pool;
  const throws = explode === null ? 1 : MAX_EXPLOSIONS + 1;
  const bits = throws * Math.log2(faceCount(pool)) * (rerollOnce === null ? 1 : 2);
  const values = highestDie(pool) - lowestDie(pool) + 1;
  const span = pool.success === null ? values : grows(pool) ? throws + 1 : 2;

  const edges = 2 + [rerollOnce, rerollOnce, hole, hole, min, max].filter((e) => e !== null).length;
  // Explosions on a single value repeat the die's shape; any others smooth it out.
  const smooth = explode !== null && valuesPassing(pool, explode) > 1;
  const changes = Math.min(span + 1, smooth ? Infinity : throws * edges);

  const chain = grows(pool) ? span : values;
  const explosions = ((throws - 1) * chain * (edges * product(bits, 0) + storage(0))) / 2;
  return { bits, span, changes, steps: faceCount(pool) * 400 + explosions };
}
