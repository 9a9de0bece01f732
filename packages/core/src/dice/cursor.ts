import type { GamesError } from "../games-error.js";
import { type diceWordings, type Place, refuse } from "./refusals.js";

type Expectation = Extract<keyof (typeof diceWordings)["invalid-dice"], `expected-${string}`>;

/** A place in an expression. After `moveTo` it rests on a token, never on a space. */
export interface Cursor {
  readonly text: string;
  /** The index of the next token. */
  position: number;
  /** The code of its first character, in lower case, or `END`. */
  code: number;
}

/** The code past the last character. */
export const END = -1;

/** Moves to the first token from an index on. */
export function moveTo(cursor: Cursor, position: number): void {
  restAt(cursor, position, codeAt(cursor.text, position));
}

function restAt(cursor: Cursor, position: number, code: number): void {
  cursor.position = position;
  cursor.code = code;
  if (code !== END && (code <= 32 || code > 126)) skipSpaces(cursor);
}

function skipSpaces(cursor: Cursor): void {
  while (cursor.code === 32 || /\s/.test(peek(cursor))) {
    cursor.code = codeAt(cursor.text, ++cursor.position);
  }
}

/** In lower case. It never reads past the end, which would slow every later read. */
function codeAt(text: string, position: number): number {
  if (position >= text.length) return END;
  const code = text.charCodeAt(position);
  return code >= 65 && code <= 90 ? code + 32 : code;
}

/** The next character, in lower case; empty at the end. */
export function peek({ code }: Cursor): string {
  return code === END ? "" : String.fromCharCode(code);
}

/** The character after the next one, with no space between them. */
export function peekSecond({ text, position }: Cursor): string {
  return position + 1 < text.length ? String.fromCharCode(codeAt(text, position + 1)) : "";
}

/** Passes over one character. */
export function skip(cursor: Cursor): void {
  moveTo(cursor, cursor.position + 1);
}

/** Reads a token of any case, if it comes next. */
export function take(cursor: Cursor, token: string): boolean {
  if (cursor.code !== token.charCodeAt(0)) return false;
  for (let i = 1; i < token.length; i++) {
    if (codeAt(cursor.text, cursor.position + i) !== token.charCodeAt(i)) return false;
  }
  moveTo(cursor, cursor.position + token.length);
  return true;
}

/** Reads a whole number, if one comes next. */
export function readNumber(cursor: Cursor): number | null {
  let { code, position } = cursor;
  if (code < 48 || code > 57) return null;
  let value = 0;
  do {
    value = value * 10 + (code - 48);
    code = codeAt(cursor.text, ++position);
  } while (code >= 48 && code <= 57);
  if (value > Number.MAX_SAFE_INTEGER) throw unsafe(cursor, cursor.position);
  restAt(cursor, position, code);
  return value;
}

/** The data that makes a refusal point at a position. */
export function place({ text }: Cursor, position: number): Place {
  return { expression: text, position };
}

/** The refusal of what comes next. */
export function unexpected(cursor: Cursor, reason: Expectation): GamesError {
  const [found = null] = cursor.text.slice(cursor.position);
  return refuse("invalid-dice", reason, { ...place(cursor, cursor.position), found });
}

/** The refusal of a number or a total that a double may not hold exactly. */
export function unsafe(cursor: Cursor, position: number): GamesError {
  const limit = Number.MAX_SAFE_INTEGER;
  return refuse("invalid-dice", "unsafe", { ...place(cursor, position), limit });
}
