import type { Bot, Game, Match } from "../contract.js";
import { randomBot } from "../kit/bots.js";
import { readOptions } from "../kit/options.js";
import { Rng } from "../rng/rng.js";
import type { Seed } from "../rng/seed.js";
import { Session } from "../session/session.js";
import { checkPosition, expectThat, snapshot } from "./check-position.js";
import { same, survivesJson } from "./same.js";

/** How `checkGame` plays. */
export interface Conformance<Options, M extends Match> {
  /** The game's options; its defaults otherwise. */
  options?: Partial<Options>;
  /** How many games to play: 20 by default. */
  games?: number;
  /** Picks which games are played: 0 by default. */
  seed?: Seed;
  /** A game that is longer counts as endless: 10,000 by default. */
  maxMoves?: number;
  /** Who plays every seat: random moves by default. */
  bot?: Bot<M>;
  /** Whether the move about to be played must stay hidden from the next seat. */
  secret?: (match: M) => boolean;
}

function checkOneGame<Options, M extends Match>(
  session: Session<Options, M>,
  { maxMoves = 10_000, bot = randomBot, secret }: Conformance<Options, M>,
): void {
  const { game, options, seed } = session;
  const seats = game.seats(options);
  // The twin is cloned at every move and suffers every probe; the session is left in peace.
  const rng = new Rng(seed);
  let twin: Match = game.start(options, rng);
  const history: string[] = [];
  let seen: readonly string[] = [];
  for (;;) {
    checkPosition(twin, rng, { seats, seen, secret: secret?.(session.match) ?? false });
    history.push(snapshot(twin));
    expectThat(
      history.at(-1) === snapshot(session.match),
      "one seed must give one game, cloned or not",
    );
    if (twin.outcome) break;
    expectThat(history.length <= maxMoves, `the game must end within ${maxMoves} moves`);
    const move = session.ask(bot);
    seen = rng.clone().shuffle(twin.moves()).slice(0, 4);
    session.play(move);
    twin = twin.clone();
    const events = twin.play(move, rng);
    expectThat(same(events, twin.events), "play() must return the same as `events`");
  }
  const loaded = Session.load(game, JSON.stringify(session));
  const replay = Array.from(loaded.steps(), ({ match }) => snapshot(match));
  expectThat(same(replay, history), "a loaded save must replay the same game");
}

/**
 * Checks a game against the contract, in any test runner: games end, clones and replays agree,
 * views survive JSON, illegal moves change nothing, and `observed()` keeps secrets. It throws at
 * the first broken promise, with the seed and the move number.
 */
export function checkGame<Options, M extends Match>(
  game: Game<Options, M>,
  conformance: NoInfer<Conformance<Options, M>> = {},
): void {
  readOptions(conformance, ["options", "games", "seed", "maxMoves", "bot", "secret"]);
  const options = game.options(conformance.options ?? {});
  expectThat(survivesJson(options), `${game.id}: options must be plain JSON`);
  expectThat(
    same(game.options(options), options),
    `${game.id}: options must accept their own result`,
  );
  const seeds = new Rng(conformance.seed ?? 0);
  for (let count = conformance.games ?? 20; count > 0; count--) {
    const session = Session.start(game, options, { seed: seeds.uint32() });
    try {
      checkOneGame(session, conformance);
    } catch (cause) {
      const place = `${game.id}, seed ${session.seed}, after ${session.moves.length} moves`;
      throw new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
  }
}
