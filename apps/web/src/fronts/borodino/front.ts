import { concerns, distance, type GameEvent, type Partie } from "@games/borodino";
import { text } from "@games/borodino/text";
import type { Lang } from "@games/core/text";
import type { Front, Line } from "../front.js";
import { tell } from "../tell.js";
import { Board } from "./board.js";
import { words } from "./words.js";

function toneOf(event: GameEvent, watched: boolean): Line["tone"] {
  if (!concerns(event)) return watched ? undefined : "minor";
  if (event.type === "duel") return event.winner.seat === null ? "bad" : "good";
  return event.type === "frost" ? "bad" : undefined;
}

/** A turn is told once it is played out. An order given before that says nothing: it is secret. */
function narrate(match: Partie, names: readonly string[], lang: Lang, before?: Partie): Line[] {
  const say = text[lang];
  const told = (events: readonly GameEvent[]) =>
    tell(events, say, names, (event) => toneOf(event, names.length === 0));
  const heading: Line = { text: `${say.labels.tour} ${match.tour}`, tone: "heading" };
  if (!before) return [heading, ...told(match.events)];
  if (before.tour === match.tour && !match.ending) return [];
  const jumped = match.events.flatMap((event) => (event.type === "jump" ? event.pion.id : []));
  const steps = match
    .trips()
    .filter(
      ({ id, seat, from, to }) => seat !== null && distance(from, to) > 0 && !jumped.includes(id),
    )
    .map((trip) => ({ text: words[lang].goes(say.pion(trip, names), say.cell(trip.to)) }));
  return [
    ...steps,
    ...told(match.events.filter(({ tour }) => tour === before.tour)),
    ...(match.ending ? [] : [heading]),
    ...told(match.events.filter(({ tour }) => tour !== before.tour)),
  ];
}

/** Borodino on the page. */
export const front: Front<Partie> = {
  Board,
  narrate,
  fields(lang) {
    const { labels, difficulties } = text[lang];
    const { varied, fixed } = words[lang];
    return [
      { option: "size", label: labels.size },
      { option: "difficulty", label: labels.difficulty, choices: Object.entries(difficulties) },
      {
        option: "dice",
        label: labels.dice,
        choices: Object.entries({ true: varied, false: fixed }),
      },
    ];
  },
  keys: (lang) => [
    ["← ↑ → ↓", words[lang].arrows],
    [words[lang].enter, words[lang].enterKey],
    [words[lang].escape, words[lang].escapeKey],
  ],
  // Between the orders of one turn there is nothing to watch.
  pace: ({ match, steps }) => (steps.at(-2)?.match.tour === match.tour ? 0 : 900),
};
