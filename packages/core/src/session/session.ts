import type { Bot, Game, Match } from "../contract.js";
import { GamesError } from "../games-error.js";
import { isRecord, readOptions } from "../kit/options.js";
import { show } from "../kit/show.js";
import { Rng } from "../rng/rng.js";
import type { Seed } from "../rng/seed.js";
import { botErred, botThrew } from "./bot-failure.js";
import { countPlays } from "./count-plays.js";
import { refuse } from "./refusals.js";
import { checkMove, FORMAT, readSave, type Save } from "./save.js";
import { readSeats, type Seat } from "./seats.js";

/** One position of a recorded game, with the move that led to it. */
export interface Step<M extends Match = Match> {
  /** `null` for the start. */
  readonly move: string | null;
  /** Who played the move, or `null` if nobody did. */
  readonly seat: number | null;
  /** A copy of the position after the move; its `events` say what happened. */
  readonly match: M;
}

/** A recorded game of any kind: it owns the dice, and gives saves, replays and undo. */
export class Session<Options = unknown, M extends Match = Match> {
  readonly #game: Game<Options, M>;
  readonly #options: Options;
  readonly #rules: number;
  readonly #seats: readonly Seat[];
  /** Never advanced: the game's dice are a clone of it, and each bot's a fork. */
  readonly #origin: Rng;
  readonly #record: { move: string; seat: number | null; check: string }[] = [];
  #rng: Rng;
  #match: M;
  /** How many moves the match has had, which is more than the record if it was played directly. */
  #played: () => number;
  #undos = 0;

  private constructor(
    game: Game<Options, M>,
    options: Options,
    rules: number,
    seed: Seed | undefined,
    seats: readonly Seat[] | undefined,
  ) {
    const expected = game.seats(options);
    this.#seats = readSeats(seats ?? Array.from({ length: expected }, () => ({})));
    if (this.#seats.length !== expected) {
      throw refuse("invalid-seats", "count", { received: this.#seats.length, expected });
    }
    this.#game = game;
    this.#options = options;
    this.#rules = rules;
    this.#origin = new Rng(seed);
    [this.#match, this.#rng] = this.#deal();
    this.#played = countPlays(this.#match);
  }

  /** Starts a game. Without a seed one is drawn; without seats, people sit at all of them. */
  static start<Options, M extends Match>(
    game: Game<Options, M>,
    options: NoInfer<Partial<Options>> = {},
    setup: { seed?: Seed; seats?: readonly Seat[] } = {},
  ): Session<Options, M> {
    // A misplaced seed would otherwise give a game that cannot be played again.
    readOptions(setup, ["seed", "seats"]);
    const { seed, seats } = setup;
    return new Session(game, game.options(options), game.rules, seed, seats);
  }

  /** Validates a save's shape without replaying it, to learn which game it holds. */
  static peek(json: unknown): Save {
    return readSave(json);
  }

  /** Replays a save, given as JSON text or already parsed. `seats` replaces those it records. */
  static load<Options, M extends Match>(
    game: Game<Options, M>,
    json: unknown,
    { seats }: { seats?: readonly Seat[] } = {},
  ): Session<Options, M> {
    const save = readSave(json);
    if (save.game !== game.id) {
      throw refuse("invalid-save", "other-game", { received: show(save.game), expected: game.id });
    }
    if (save.rules > game.rules) {
      throw refuse("invalid-save", "newer-rules", { received: save.rules, newest: game.rules });
    }
    const options = knownOptions(game, save.options);
    const session = new Session(game, options, save.rules, save.seed, seats ?? save.seats);
    session.#undos = save.undos;
    for (const [index, move] of save.moves.entries()) {
      try {
        session.play(move);
      } catch (error) {
        if (!GamesError.is(error)) throw error;
        throw refuse("invalid-save", "illegal-move", { move: index + 1, received: show(move) });
      }
      if (session.#record[index].check !== save.checks[index]) {
        throw refuse("invalid-save", "drift", { move: index + 1 });
      }
    }
    if (save.checks.length > save.moves.length) {
      throw refuse("invalid-save", "drift", { move: save.moves.length + 1 });
    }
    return session;
  }

  /** The rules being played. */
  get game(): Game<Options, M> {
    return this.#game;
  }

  /** A copy of the options, with their defaults filled in. */
  get options(): Options {
    return JSON.parse(JSON.stringify(this.#options));
  }

  /** The present position. Read it here, and change it only through `play` and `undo`. */
  get match(): M {
    return this.#match;
  }

  /** The seed, as text. */
  get seed(): string {
    return String(this.#origin.seed);
  }

  /** Who sits where. */
  get seats(): readonly Seat[] {
    return this.#seats;
  }

  /** The moves that stand. */
  get moves(): readonly string[] {
    return this.#record.map(({ move }) => move);
  }

  /** How many times `undo` was used. */
  get undos(): number {
    return this.#undos;
  }

  /** Whether a person has made a move that `undo` could take back. */
  get canUndo(): boolean {
    return this.#lastDecision() >= 0;
  }

  /** Plays and records a move. An illegal one throws, and changes nothing. */
  play(move: string): M["events"] {
    this.#checkRecord();
    const { seat } = this.#match;
    const events = this.#match.play(move, this.#rng);
    const check = checkMove(this.#record.at(-1)?.check ?? "", move, this.#rng.state());
    this.#record.push({ move, seat, check });
    return events;
  }

  /**
   * A bot's move, without playing it. The bot's dice depend on the seed and the move number
   * alone, so asking never changes the game, nor the next answer.
   */
  ask(bot: Bot<M>): string {
    if (this.#match.outcome) throw refuse("game-over", "nothing-to-ask");
    const place = { seed: this.seed, move: this.#record.length + 1, seat: this.#match.seat };
    const observed = this.#match.observed() as M;
    let answer: string;
    try {
      answer = bot(observed, this.#origin.fork(place.move));
    } catch (thrown) {
      throw botThrew(place, thrown);
    }
    if (!this.#match.moves().includes(answer)) throw botErred(place, answer);
    return answer;
  }

  /** Replays the game from its start, one position at a time. */
  *steps(): Generator<Step<M>, void, undefined> {
    const [match, rng] = this.#deal();
    yield { move: null, seat: null, match: match.clone() as M };
    for (const { move, seat } of this.#record.slice()) {
      match.play(move, rng);
      yield { move, seat, match: match.clone() as M };
    }
  }

  /** Goes back to the last decision of a person. The same move then meets the same dice. */
  undo(): void {
    const kept = this.#lastDecision();
    if (kept < 0) throw refuse("nothing-to-undo", "no-decision");
    this.#record.length = kept;
    [this.#match, this.#rng] = this.#deal();
    this.#played = countPlays(this.#match);
    for (const { move } of this.#record) this.#match.play(move, this.#rng);
    this.#undos++;
  }

  /** The save, which `Session.load` reads back. */
  toJSON(): Save {
    this.#checkRecord();
    return {
      format: FORMAT,
      game: this.#game.id,
      rules: this.#rules,
      seed: this.seed,
      options: this.options,
      seats: this.#seats,
      undos: this.#undos,
      over: this.#match.outcome !== null,
      moves: this.#record.map(({ move }) => move),
      checks: this.#record.map(({ check }) => check),
    };
  }

  #checkRecord(): void {
    if (this.#played() > this.#record.length) throw refuse("invalid-session", "bypassed");
  }

  #deal(): [M, Rng] {
    const rng = this.#origin.clone();
    return [this.#game.start(this.options, rng, this.#rules), rng];
  }

  #lastDecision(): number {
    return this.#record.findLastIndex(({ seat }) => seat !== null && !this.#seats[seat].bot);
  }
}

/** A game refuses an unknown option as a likely typo; in a save it is ignored like any unknown key. */
function knownOptions<Options>(game: Game<Options>, saved: unknown): Options {
  try {
    return game.options(saved);
  } catch (error) {
    if (!GamesError.is(error) || error.data.reason !== "unknown-option") throw error;
    const { allowed } = error.data;
    if (!isRecord(saved) || !Array.isArray(allowed)) throw error;
    const known = Object.entries(saved).filter(([key]) => allowed.includes(key));
    return game.options(Object.fromEntries(known));
  }
}
