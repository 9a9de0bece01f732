import { show } from "../kit/show.js";
import {
  type Cursor,
  END,
  moveTo,
  peek,
  place,
  readNumber,
  skip,
  take,
  unexpected,
  unsafe,
} from "./cursor.js";
import { MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_SIDES } from "./limits.js";
import { readModifiers } from "./modifiers.js";
import { plainPool } from "./pool.js";
import { refuse } from "./refusals.js";
import { bindsTightly, type Operator, operation, type Term } from "./term.js";

const LETTER_D = 100;

/**
 * Tells whether a term whose bounds include zero really can be zero, or `null` if it cannot tell.
 * It is an argument so that whoever only words an expression does not bundle the odds.
 */
export type ZeroCheck = (term: Term) => boolean | null;

/** A cursor, with counts of the brackets that are open and of the pools and dice read so far. */
interface Parser extends Cursor {
  readonly canBeZero: ZeroCheck;
  depth: number;
  pools: number;
  dice: number;
}

/** Parses an expression, and refuses all that could go wrong in a roll. */
export function parse(expression: string, canBeZero: ZeroCheck): Term {
  if (typeof expression !== "string" || expression.length > MAX_LENGTH)
    throw unreadable(expression);
  const parser = {
    text: expression,
    position: 0,
    code: END,
    canBeZero,
    depth: 0,
    pools: 0,
    dice: 0,
  };
  moveTo(parser, 0);
  const first = operand(parser);
  const term = parser.code === END ? first : extend(parser, first, false);
  if (parser.code !== END) throw unexpected(parser, "expected-operator");
  return term;
}

/** By precedence climbing, the operations that follow a term: all of them, or only `*` and `/`. */
function extend(parser: Parser, first: Term, onlyTight: boolean): Term {
  let term = first;
  for (let operator = nextOperator(parser); operator !== null; operator = nextOperator(parser)) {
    const tight = bindsTightly(operator);
    if (onlyTight && !tight) break;
    const { position } = parser;
    skip(parser);
    let right = operator === "/" ? divisor(parser) : operand(parser);
    if (!tight && parser.code !== END) right = extend(parser, right, true);
    term = safe(parser, operation(position, operator, term, right));
  }
  return term;
}

function nextOperator({ code }: Cursor): Operator | null {
  return code === 43 ? "+" : code === 45 ? "-" : code === 42 ? "*" : code === 47 ? "/" : null;
}

function divisor(parser: Parser): Term {
  const { position } = parser;
  const term = operand(parser);
  const zero = term.low <= 0 && term.high >= 0 && parser.canBeZero(term);
  if (zero === false) return term;
  throw refuse("invalid-dice", zero ? "zero-divisor" : "doubtful-divisor", place(parser, position));
}

function operand(parser: Parser): Term {
  const { position } = parser;
  const value = readNumber(parser);
  if (parser.code === LETTER_D) return pool(parser, position, value ?? 1);
  if (value !== null) return { kind: "constant", position, low: value, high: value, count: 0 };
  return take(parser, "-") ? negation(parser, position) : bracketed(parser, position);
}

function negation(parser: Parser, position: number): Term {
  if (peek(parser) === "-") throw unexpected(parser, "expected-operand");
  const term = operand(parser);
  const { low, high, count } = term;
  return { kind: "negation", position, low: 0 - high, high: 0 - low, count, operand: term };
}

function bracketed(parser: Parser, position: number): Term {
  if (!take(parser, "(")) throw unexpected(parser, "expected-operand");
  if (++parser.depth > MAX_DEPTH) {
    throw refuse("invalid-dice", "too-deep", { ...place(parser, position), limit: MAX_DEPTH });
  }
  const term = extend(parser, operand(parser), false);
  if (!take(parser, ")")) throw unexpected(parser, "expected-bracket");
  parser.depth--;
  return term;
}

function pool(parser: Parser, position: number, count: number): Term {
  parser.dice += count;
  if (parser.dice > MAX_DICE) throw past(parser, "too-many-dice", position, parser.dice, MAX_DICE);
  skip(parser);
  const term = plainPool(position, parser.pools++, count, sides(parser));
  if (parser.code === END || nextOperator(parser) !== null) return term;
  readModifiers(parser, term);
  return safe(parser, term);
}

function sides(cursor: Cursor): number | "F" {
  const { position } = cursor;
  const number = readNumber(cursor);
  if (number !== null) {
    if (number < 1 || number > MAX_SIDES) throw past(cursor, "sides", position, number, MAX_SIDES);
    return number;
  }
  if (take(cursor, "%")) return 100;
  if (take(cursor, "f")) return "F";
  throw unexpected(cursor, "expected-sides");
}

function safe(cursor: Cursor, term: Term): Term {
  if (term.low >= Number.MIN_SAFE_INTEGER && term.high <= Number.MAX_SAFE_INTEGER) return term;
  throw unsafe(cursor, term.position);
}

// Refusals are made apart, which keeps the functions above small enough for V8 to inline.

function past(
  cursor: Cursor,
  reason: "sides" | "too-many-dice",
  position: number,
  received: number,
  limit: number,
) {
  return refuse("invalid-dice", reason, { ...place(cursor, position), received, limit });
}

function unreadable(expression: unknown) {
  if (typeof expression !== "string") {
    const received = show(expression);
    return refuse("invalid-dice", "not-text", { expression: "", position: 0, received });
  }
  const sizes = { received: expression.length, limit: MAX_LENGTH };
  return refuse("invalid-dice", "too-long", { expression, position: MAX_LENGTH, ...sizes });
}
