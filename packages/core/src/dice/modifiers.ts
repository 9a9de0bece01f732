import { type Comparison, type Condition, condition } from "./condition.js";
import {
  type Cursor,
  END,
  moveTo,
  peek,
  peekSecond,
  readNumber,
  skip,
  take,
  unexpected,
  unsafe,
} from "./cursor.js";
import {
  bound,
  clamp,
  exclude,
  faceCount,
  facesPassing,
  type Pool,
  type Selection,
  topFace,
  valuesPassing,
} from "./pool.js";
import { refuse } from "./refusals.js";

/** A pool takes at most one modifier of each kind. */
type Kind = "reroll" | "rerollOnce" | "min" | "max" | "explode" | "selection" | "success";

/** Where a modifier was written, and the one before it. */
interface Written {
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
  readonly previous: Written | null;
}

const COMPARISONS: readonly Comparison[] = ["<=", ">=", "<", ">", "="];

/** Reads a pool's modifiers, written in any order, and checks that together they make sense. */
export function readModifiers(cursor: Cursor, pool: Pool): void {
  let written: Written | null = null;
  while (cursor.code !== END) {
    const start = cursor.position;
    const kind = readModifier(cursor, pool);
    if (kind === null) break;
    const repeated = find(written, kind) !== null;
    written = { kind, start, end: cursor.position, previous: written };
    if (repeated) {
      const earlier = quote(cursor, written.previous, kind).modifier;
      throw refuse("invalid-dice", "repeated", { ...quote(cursor, written, kind), earlier });
    }
  }
  if (written === null) return;
  check(cursor, pool, written);
  bound(pool);
}

function readModifier(cursor: Cursor, pool: Pool): Kind | null {
  switch (peek(cursor)) {
    case "k":
    case "d":
      pool.selection = { mode: readMode(cursor), count: readNumber(cursor) ?? 1 };
      return "selection";
    case "!":
      pool.compounds = take(cursor, "!!");
      if (!pool.compounds) skip(cursor);
      pool.explode = readTrigger(cursor, topFace(pool.sides));
      return "explode";
    case "r": {
      const kind = take(cursor, "ro") ? "rerollOnce" : "reroll";
      if (kind === "reroll") skip(cursor);
      pool[kind] = readTrigger(cursor, pool.first);
      return kind;
    }
    case "m": {
      const kind = take(cursor, "min") ? "min" : take(cursor, "max") ? "max" : null;
      if (kind !== null) pool[kind] = readInteger(cursor);
      return kind;
    }
    case "<":
    case ">":
    case "=":
      pool.success = readCondition(cursor);
      return "success";
    default:
      return null;
  }
}

function readMode(cursor: Cursor): Selection["mode"] {
  const keeps = peek(cursor) === "k";
  const end = peekSecond(cursor);
  const named = end === "h" || end === "l";
  if (!keeps && !named) throw unexpected(cursor, "expected-drop");
  moveTo(cursor, cursor.position + (named ? 2 : 1));
  if (end === "l") return keeps ? "kl" : "dl";
  return keeps ? "kh" : "dh";
}

/** What sets off a reroll or an explosion: a test, one face, or by default `face`. */
function readTrigger(cursor: Cursor, face: number): Condition {
  return readCondition(cursor) ?? condition("=", readNumber(cursor) ?? face);
}

function readCondition(cursor: Cursor): Condition | null {
  const comparison = COMPARISONS.find((token) => take(cursor, token));
  return comparison ? condition(comparison, readInteger(cursor)) : null;
}

function readInteger(cursor: Cursor): number {
  const negative = take(cursor, "-");
  const value = readNumber(cursor);
  if (value === null) throw unexpected(cursor, "expected-number");
  return negative ? 0 - value : value;
}

/** In the order in which modifiers apply, since each sees the faces that the last one left. */
function check(cursor: Cursor, pool: Pool, written: Written): void {
  const { reroll, rerollOnce, min, max, explode, selection } = pool;
  if (reroll !== null) {
    mustVary(pool, facesPassing(pool, reroll), quote(cursor, written, "reroll"));
    exclude(pool, reroll);
  }
  if (rerollOnce !== null)
    mustVary(pool, facesPassing(pool, rerollOnce), quote(cursor, written, "rerollOnce"));
  if (min !== null && max !== null && min > max) {
    throw refuse("invalid-dice", "crossed-clamps", { ...quote(cursor, written, "max"), min, max });
  }
  // Dice are added up before any is dropped, and a clamp can make that sum as large as it likes.
  if ((min !== null || max !== null) && !Number.isSafeInteger(pool.count * clamp(pool, 0))) {
    throw unsafe(cursor, pool.position);
  }
  if (explode !== null)
    mustVary(pool, valuesPassing(pool, explode), quote(cursor, written, "explode"));
  if (selection !== null && selection.count > pool.count) {
    const data = { ...quote(cursor, written, "selection"), received: selection.count };
    throw refuse("invalid-dice", "keeps-too-many", { ...data, limit: pool.count });
  }
}

function mustVary(pool: Pool, passing: number, modifier: ReturnType<typeof quote>): void {
  if (passing === 0) throw refuse("invalid-dice", "never-fires", modifier);
  if (passing === faceCount(pool)) throw refuse("invalid-dice", "always-fires", modifier);
}

function find(written: Written | null, kind: Kind): Written | null {
  return written === null || written.kind === kind ? written : find(written.previous, kind);
}

/** The place and the text of a modifier, for a refusal. */
function quote(cursor: Cursor, written: Written | null, kind: Kind) {
  const { start, end } = find(written, kind) ?? { start: 0, end: 0 };
  return {
    expression: cursor.text,
    position: start,
    modifier: cursor.text.slice(start, end).trim(),
  };
}
