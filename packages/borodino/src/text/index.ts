/**
 * Borodino in French and English: events and forecasts as sentences, and typed words as moves.
 * @module
 */
import { reword, type Wordings } from "@games/core/kit";
import { text as common, type Lang } from "@games/core/text";
import type { Prospect } from "../forecast/forecast.js";
import { wordings } from "../refusals.js";
import type { BorodinoText } from "./borodino-text.js";
import {
  describeEncounter,
  describeFigures,
  describeHiver,
  describeIntention,
  describeMove,
  describeOdds,
  describePowers,
} from "./describe.js";
import { narrate, narrateBlows } from "./narrate.js";
import { parse } from "./parse.js";
import { english } from "./phrases-en.js";
import { french } from "./phrases-fr.js";
import { frenchWordings } from "./refusals-fr.js";
import { result } from "./result.js";
import { cellText, lookUp, type Phrases, Voice } from "./voice.js";

export type { BorodinoText, Label } from "./borodino-text.js";

function speak(lang: Lang, say: Phrases, refusals: Wordings): BorodinoText {
  const voice = new Voice(say, common[lang]);
  const forecast = (prospect: Prospect, names?: readonly string[]) =>
    say.caption(describeEncounter(voice, prospect, names), describeOdds(voice, prospect));
  return {
    title: "Borodino",
    summary: say.summary,
    rules: say.rules,
    labels: say.labels,
    difficulties: say.difficulties,
    dangers: say.dangers,
    typing: ({ seats }) => (seats.length > 1 ? `${say.typing} ${say.rivals}` : say.typing),
    kind: (name) => voice.kind(name),
    about: (name) => lookUp(say.about, name) ?? "",
    ability: (name) => voice.ability(name),
    cell: cellText,
    pion: (pion, names) => voice.label(pion, names),
    figures: (pion) => describeFigures(voice, pion),
    powers: (pion) => describePowers(voice, pion),
    intention: (pion) => describeIntention(voice, pion),
    encounter: (prospect, names) => describeEncounter(voice, prospect, names),
    odds: (prospect) => describeOdds(voice, prospect),
    forecast,
    event: (event, names) => narrate(voice, event, names),
    blows: (event, names) => narrateBlows(voice, event, names),
    hiver: (partie) => describeHiver(voice, partie),
    progress(partie) {
      const { pions, beatable } = partie.census();
      return say.progress(
        voice.figure(partie.tour),
        pions,
        voice.figure(beatable),
        partie.hiver.stage,
      );
    },
    move: (move) => describeMove(voice, move),
    parse,
    hint(move, partie) {
      const prospect = partie.forecast().find((order) => order.move === move);
      const advice = describeMove(voice, move);
      if (!prospect) return say.hint(advice);
      const encounter = describeEncounter(voice, prospect);
      return say.hint(`${advice} (${encounter}), ${describeOdds(voice, prospect)}`);
    },
    result: (partie, outcome, names) => result(voice, partie, outcome, names),
    error: (error) => reword(error, refusals) ?? common[lang].error(error),
  };
}

/** Borodino's words, by language. */
export const text: Readonly<Record<Lang, BorodinoText>> = {
  en: /* @__PURE__ */ speak("en", english, wordings),
  fr: /* @__PURE__ */ speak("fr", french, frenchWordings),
};
