import type { GamesError } from "../games-error.js";
import { type diceWordings, type Place, refuse } from "./refusals.js";

type Expectation = Extract<keyof (typeof diceWordings)["invalid-dice"], `expected-${string}`>;

/** A cursor over an expression. It always rests on a token, never on a space. */
export class Scanner {
  readonly #text: string;
  #position = 0;
  #code = 0;

  constructor(text: string) {
    this.#text = text;
    this.#moveTo(0);
  }

  /** The index of the next token. */
  get position(): number {
    return this.#position;
  }

  /** Whether the whole text has been read. */
  get done(): boolean {
    return this.#position >= this.#text.length;
  }

  /** Whether a character comes next, in either case. */
  sees(character: string): boolean {
    return this.#code === character.charCodeAt(0);
  }

  /** Reads a token of any case, if it comes next. */
  take(token: string): boolean {
    if (!this.sees(token)) return false;
    for (let i = 1; i < token.length; i++) {
      if (this.#codeAt(this.#position + i) !== token.charCodeAt(i)) return false;
    }
    this.#moveTo(this.#position + token.length);
    return true;
  }

  /** Whether what comes next can only follow a whole term. */
  get endsTerm(): boolean {
    // In ASCII, ) * + - and / all lie in this range, with the comma and the point.
    return this.#code < 0 || (this.#code >= 41 && this.#code <= 47);
  }

  /** Reads a whole number, if one comes next. */
  number(): number | null {
    let end = this.#position;
    let value = 0;
    for (let code = this.#code; code >= 48 && code <= 57; code = this.#codeAt(++end)) {
      value = value * 10 + (code - 48);
    }
    if (end === this.#position) return null;
    if (value > Number.MAX_SAFE_INTEGER) throw this.unsafe(this.#position);
    this.#moveTo(end);
    return value;
  }

  /** The text read since a position. */
  since(position: number): string {
    return this.#text.slice(position, this.#position).replace(/\s/g, "");
  }

  /** The data that makes a refusal point at a position. */
  place(position: number): Place {
    return { expression: this.#text, position };
  }

  /** The refusal of what comes next. */
  unexpected(reason: Expectation): GamesError {
    const [found = null] = this.#text.slice(this.#position);
    return refuse("invalid-dice", reason, { ...this.place(this.#position), found });
  }

  /** The refusal of a number or a total that a double may not hold exactly. */
  unsafe(position: number): GamesError {
    const limit = Number.MAX_SAFE_INTEGER;
    return refuse("invalid-dice", "unsafe", { ...this.place(position), limit });
  }

  #moveTo(start: number): void {
    let position = start;
    let code = this.#codeAt(position);
    while (code === 32 || (isUnusual(code) && /\s/.test(this.#text[position]))) {
      code = this.#codeAt(++position);
    }
    this.#position = position;
    this.#code = code;
  }

  /** In lower case, and −1 past the end, since reading there would slow every later read. */
  #codeAt(position: number): number {
    if (position >= this.#text.length) return -1;
    const code = this.#text.charCodeAt(position);
    return code >= 65 && code <= 90 ? code + 32 : code;
  }
}

function isUnusual(code: number): boolean {
  return code > 126 || (code >= 0 && code < 32);
}
