import { isRecord } from "../kit/options.js";
import { show } from "../kit/show.js";
import { mix32 } from "../rng/mix.js";
import { refuse } from "./refusals.js";
import { readSeats, type Seat } from "./seats.js";

/** The newest save format: the one that is written. */
export const FORMAT = 1;
const MEGABYTES = 16;

/** A recorded game, as plain JSON. It holds no position: loading replays the moves. */
export interface Save {
  format: number;
  /** The game's `id`. */
  game: string;
  rules: number;
  seed: string;
  options: unknown;
  seats: readonly Seat[];
  /** How many times a move was taken back. */
  undos: number;
  /** Whether the game had ended, so that a list of saves need not replay them. */
  over: boolean;
  moves: string[];
  /** One per move, so that an edit or a drift is reported at its move. */
  checks: string[];
}

/**
 * The check of one move. It leaves views and events out, since they may gain fields in a later
 * release while the game stays the same.
 */
export function checkMove(previous: string, move: string, state: readonly number[]): string {
  const text = `${previous} ${move}`;
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  for (const word of state) hash = mix32(hash ^ word);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function parse(text: string): unknown {
  if (text.length > MEGABYTES * 2 ** 20) {
    throw refuse("invalid-save", "too-large", { megabytes: MEGABYTES });
  }
  // trim() also removes the byte order mark that some editors add.
  const json = text.trim();
  if (json === "") throw refuse("invalid-save", "empty");
  try {
    return JSON.parse(json);
  } catch {
    throw refuse("invalid-save", json.startsWith("{") ? "cut-short" : "not-a-save");
  }
}

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const isVersion = (value: unknown): value is number => isCount(value) && value > 0;
const isPresent = (value: unknown): value is unknown => value !== undefined;
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Validates the shape of a save, given as JSON text or already parsed. Unknown keys are dropped. */
export function readSave(json: unknown): Save {
  const data = typeof json === "string" ? parse(json) : json;
  if (!isRecord(data) || !("format" in data)) throw refuse("invalid-save", "not-a-save");
  const field = <T>(name: keyof Save, isValid: (value: unknown) => value is T): T => {
    const value = data[name];
    if (isValid(value)) return value;
    throw refuse("invalid-save", "field", { field: name, received: show(value) });
  };
  const perMove = (name: "moves" | "checks") =>
    Array.from(field(name, isList), (item, index) => {
      if (typeof item === "string") return item;
      throw refuse("invalid-save", "drift", { move: index + 1 });
    });

  // Checked before the rest, which a newer format may have reshaped.
  const format = field("format", isVersion);
  if (format > FORMAT) {
    throw refuse("invalid-save", "newer-format", { received: format, newest: FORMAT });
  }
  if (!("game" in data)) throw refuse("invalid-save", "not-a-save");
  return {
    format,
    game: field("game", isText),
    rules: field("rules", isVersion),
    seed: field("seed", isText),
    options: field("options", isPresent),
    seats: readSeats(field("seats", isList)),
    undos: field("undos", isCount),
    over: data.over === true,
    moves: perMove("moves"),
    checks: perMove("checks"),
  };
}
