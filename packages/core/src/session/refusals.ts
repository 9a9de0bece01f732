import { refusals } from "../kit/refusals.js";

/** The English refusals of `Session` and `simulate`. */
export const sessionWordings = {
  "invalid-seats": {
    count: (d: { received: number; expected: number }) =>
      `This game has ${d.expected} seat(s), not ${d.received}.`,
    shape: (d: { received: string }) =>
      `Seats are a list of { name } or { bot }, each text that is not empty, not ${d.received}.`,
    "not-bots": () => "The bots are a list of functions, one per seat.",
  },
  "game-over": { "nothing-to-ask": () => "The game is over: there is no move to choose." },
  "invalid-session": {
    bypassed: () =>
      "A move was played on session.match, which no longer fits the record. Use session.play, or play on a clone.",
  },
  "nothing-to-undo": { "no-decision": () => "No person has made a move that could be undone." },
  "bot-failed": {
    threw: (d: { seed: string; move: number; seat: number | null; cause: string }) =>
      `A bot threw an error at move ${d.move} of seed ${d.seed}: ${d.cause}`,
    illegal: (d: { seed: string; move: number; seat: number | null; received: string }) =>
      `A bot answered ${d.received} at move ${d.move} of seed ${d.seed}, which is not a legal move.`,
  },
  "invalid-save": {
    "too-large": (d: { megabytes: number }) => `A save holds at most ${d.megabytes} MB.`,
    empty: () => "The save is empty.",
    "cut-short": () => "The save is cut short or damaged: it is not complete JSON.",
    "not-a-save": () => "This is not a save: a save is a JSON object with a format and a game.",
    field: (d: { field: string; received: string }) =>
      `The save's "${d.field}" is missing or invalid: found ${d.received}.`,
    "newer-format": (d: { received: number; newest: number }) =>
      `The save has format ${d.received}, and this version reads up to ${d.newest}: upgrade to open it.`,
    "newer-rules": (d: { received: number; newest: number }) =>
      `The save uses rules ${d.received}, and this version plays up to ${d.newest}: upgrade to open it.`,
    "other-game": (d: { received: string; expected: string }) =>
      `The save is a game of ${d.received}, not of ${d.expected}.`,
    "illegal-move": (d: { move: number; received: string }) =>
      `The save goes wrong at move ${d.move}: ${d.received} is not legal there.`,
    drift: (d: { move: number }) =>
      `The save goes wrong at move ${d.move}: it does not match its check, so it was edited or damaged.`,
  },
};

/** Makes one of those refusals. */
export const refuse = /* @__PURE__ */ refusals(sessionWordings);
