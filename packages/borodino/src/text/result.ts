import type { Outcome } from "@games/core";
import type { Partie } from "../partie.js";
import type { Voice } from "./voice.js";

/** How each joueur that fell on the last turn died: its last death, should it have been reborn. */
function deaths(voice: Voice, { events }: Partie, names: readonly string[]): string[] {
  const lines = new Map<number | null, string>();
  for (const event of events) {
    if (event.type === "duel" && event.loser.seat !== null) {
      const [loser, winner] = [
        voice.subject(event.loser, names),
        voice.object(event.winner, names),
      ];
      lines.set(event.loser.seat, voice.say.beatenBy(loser, winner));
    } else if (event.type === "frost" && event.fatal && event.pion.seat !== null) {
      lines.set(event.pion.seat, voice.say.frozeToDeath(voice.subject(event.pion, names)));
    }
  }
  return [...lines.values()];
}

function headlineAndCause(voice: Voice, partie: Partie, names: readonly string[]): string[] {
  const { say } = voice;
  const tour = voice.figure(partie.tour);
  const { beatable, kinds } = partie.census();
  const remaining = beatable > 0 ? [say.remaining(beatable)] : [];
  if (partie.ending === "victory") {
    return [say.victory(voice.subject(partie.plateau.joueurs()[0], names), tour), say.cleared];
  }
  if (partie.ending === "defeat") {
    return [say.defeat(tour), ...deaths(voice, partie, names), ...remaining];
  }
  const left = Object.entries(kinds).filter(([, count]) => count > 0);
  const census = left.map(([kind, count]) => voice.common.count(count, voice.kind(kind)));
  const survivors = census.length > 0 ? [say.survivors(census.join(", "))] : [];
  if (partie.ending === "hiver") return [say.over(tour), say.hiverEnds, ...remaining, ...survivors];
  const last = partie.plateau.pions().find((pion) => pion.contends);
  const cause = last ? say.lastStanding(voice.subject(last, names)) : say.noneStanding;
  return [say.over(tour), cause, ...survivors];
}

/** How a game ended: a headline, its cause, then each seat's score. */
export function result(voice: Voice, partie: Partie, outcome: Outcome, names: readonly string[]) {
  const scores = outcome.scores.map((score, seat) =>
    voice.say.score(voice.label({ id: seat, type: "joueur", seat }, names), score),
  );
  return [...headlineAndCause(voice, partie, names), ...scores];
}
