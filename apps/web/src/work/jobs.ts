import { type Dice, dice, type Fraction, type OddsRow, type Save, Session } from "@games/core";
import type { Lang } from "@games/core/text";
import { catalog, type GameId } from "../catalog.js";

/** A fraction that can cross from the worker to the page. */
export interface Exact {
  readonly value: number;
  readonly fraction: string;
}

/** A distribution, cut down to what a chart shows. */
export interface Chart {
  readonly rows: readonly OddsRow[];
  readonly min: number;
  readonly max: number;
  readonly median: number;
  readonly mean: Exact;
  readonly deviation: number;
}

const exact = (of: Fraction): Exact => ({ value: of.toNumber(), fraction: String(of) });
const inBoth = <T>(say: (lang: Lang) => T): Record<Lang, T> => ({ en: say("en"), fr: say("fr") });

async function replay(save: Save) {
  const library = await catalog[save.game as GameId].library();
  return { library, session: Session.load(library.game, save) };
}

// A `Dice` remembers its odds, and the questions on one expression come one after another.
let last: { expression: string; parsed: Dice } | undefined;

function oddsOf(expression: string) {
  if (last?.expression !== expression) last = { expression, parsed: dice(expression) };
  return last.parsed.odds();
}

/** The work that may take long. A game travels as its save, so a bot meets the CLI's dice. */
export const jobs = {
  async move(save: Save, bot: string): Promise<string> {
    const { library, session } = await replay(save);
    return session.ask(library.bots[bot]);
  },

  async hint(save: Save) {
    const { library, session } = await replay(save);
    const move = session.ask(library.bots.expert);
    const seen = session.match.observed();
    return { move, advice: inBoth((lang) => library.text[lang].hint(move, seen)) };
  },

  async chances(save: Save, lang: Lang): Promise<Record<string, string | null | undefined>> {
    const { library, session } = await replay(save);
    const { match } = session;
    return Object.fromEntries(match.moves().map((m) => [m, library.chance?.(m, match, lang)]));
  },

  async review(save: Save, lang: Lang): Promise<string[]> {
    const { library, session } = await replay(save);
    return library.text[lang].review?.(session.steps()) ?? [];
  },

  async chart(expression: string, bars: number): Promise<Chart> {
    const odds = oddsOf(expression);
    const { min, max, mean, standardDeviation: deviation } = odds;
    const median = odds.quantile(0.5);
    return { rows: odds.rows(bars), min, max, median, mean: exact(mean), deviation };
  },

  async total(expression: string, total: number) {
    const odds = oddsOf(expression);
    return {
      exactly: exact(odds.exactly(total)),
      atLeast: exact(odds.atLeast(total)),
      atMost: exact(odds.atMost(total)),
    };
  },
};

/** The name of a job. */
export type JobName = keyof typeof jobs;
/** What a job is given. */
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
/** What a job gives back. */
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

/** What the page sends to the worker. */
export interface Question {
  readonly name: JobName;
  readonly input: readonly unknown[];
}

/** What the worker sends back. An error loses its class on the way, so it travels in parts. */
export type Answer =
  | { output: unknown }
  | { refusal: [code: string, message: string, data: Record<string, unknown>] }
  | { failure: string };
