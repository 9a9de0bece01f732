import { distance } from "../board/cell.js";
import type { Prospect } from "../forecast/forecast.js";
import type { Partie } from "../partie.js";
import type { Pion } from "../pions/pion.js";
import type { Actor } from "../turn/events.js";
import { CONTINUE } from "../turn/orders.js";
import { cellText, lookUp, type Voice } from "./voice.js";

/** A move in words. A user's own jump stays as it is typed. */
export function describeMove({ say }: Voice, move: string): string {
  if (move === CONTINUE) return say.continue;
  const [verb, x, y] = move.split(" ");
  if (verb === "teleporter") return say.teleport(cellText({ x: Number(x), y: Number(y) }));
  return lookUp(say.steps, move) ?? move;
}

/** A pion's three figures, or nothing for one that has none. */
export function describeFigures(voice: Voice, { vitalite, force, heritage }: Actor): string {
  if (vitalite === null || vitalite === Infinity) return "";
  return voice.say.figures(voice.figure(vitalite), voice.figure(force), voice.figure(heritage));
}

/** The abilities that a pion can still use, with their charges. */
export function describePowers(voice: Voice, { powers }: Pion): string {
  return powers
    .map(
      ({ ability, charges }) => voice.ability(ability.name) + (ability.free ? "" : ` ${charges}`),
    )
    .join(", ");
}

/** Where a méchant is going; nothing for a joueur. */
export function describeIntention({ say }: Voice, pion: Pion): string {
  const { intention } = pion;
  if (!intention) return "";
  if (distance(intention, pion) === 0) return say.staying;
  return (pion.jump ? say.jumping : say.going)(cellText(intention));
}

/** Whom a joueur meets on a cell and who strikes first, then the frost there. */
export function describeEncounter(voice: Voice, prospect: Prospect, names?: readonly string[]) {
  const { say, common } = voice;
  const { met, rank, first, frost } = prospect;
  const pions = common.list(met.map((pion) => voice.object(pion, names)));
  const parts = [met.length > 0 ? say.meets(pions) : say.nobody];
  if (rank > 1) parts.push(say.waits);
  else if (first !== null) parts.push(rank === 0 ? say.first : say.second);
  if (frost > 0) parts.push(say.frost(common.number(frost)));
  return parts.join(", ");
}

/** The chance of surviving, and the vitalité to expect. */
export function describeOdds({ say, common }: Voice, prospect: Prospect): string {
  const { survival, renaissance, vitalite } = prospect;
  if (survival === 0) return say.death;
  const reborn = renaissance > 0 ? ` ${say.throughRenaissance(common.percent(renaissance))}` : "";
  const whole = Math.abs(vitalite - Math.round(vitalite)) < 1e-9;
  const expected = say.vitalite(common.number(vitalite, whole ? 0 : 1));
  return `${say.survival(common.percent(survival))}${reborn}, ${expected}`;
}

/** The winter stage, and the turns until the next. */
export function describeHiver({ say }: Voice, { hiver, plateau }: Partie): string {
  const { stage, spreadsIn } = hiver;
  if (stage === 0) return say.noFrost(spreadsIn);
  return (stage < plateau.rings ? say.spreadsIn : say.deepensIn)(stage, spreadsIn);
}
