import { text as common } from "@games/core/text";
import type { Danger } from "../forecast/forecast.js";
import type { kinds } from "../pions/standard-kinds.js";
import type { Difficulty } from "../setup/difficulty.js";

const { count } = common.en;

type StandardKind = keyof typeof kinds | "joueur";

/** Every English word of the game. The parts that it is handed are already worded. */
export const english = {
  summary: "A tactics game on a grid: outlast the méchants before winter closes in.",
  rules: [
    "Be the last joueur standing, with no errant, pisteur or immobile left.",
    "Each turn the méchants show where they will go. You then stay, take a step, or spend a charge to teleport 2 or 3 cells away. All move at once, and pions that swap cells do not meet.",
    "Pions on one cell fight to the death. One that moved strikes before one that stayed; otherwise the lower vitalité strikes first. A blow does the striker's force, give or take 2.",
    "The winner gains 1 force, and the loser's héritage as vitalité. Régénérants are free to take, invincibles beat everyone, and pisteurs follow your scent.",
    "From turn 11 the frost takes the plateau ring by ring, at 2 vitalité a turn for each degree of cold. Errants and pisteurs do not feel it, and gain 1 force with each ring: hiding does not pay.",
  ] as readonly string[],
  labels: {
    tour: "Turn",
    vitalite: "Vitalité",
    force: "Force",
    heritage: "Héritage",
    charges: "Charges",
    score: "Combats won",
    hiver: "Winter",
    cold: "Cold",
    scent: "Scent",
    intention: "Intention",
    forecast: "Forecast",
    survival: "Survival",
    nearby: "Nearby",
    fallen: "Fallen",
    size: "Size",
    players: "Players",
    difficulty: "Difficulty",
    dice: "Dice",
  },
  difficulties: { easy: "easy", normal: "normal", hard: "hard" } as Record<Difficulty, string>,
  dangers: {
    clear: "clear",
    safe: "sure win",
    risky: "risky",
    deadly: "deadly",
  } as Record<Danger, string>,
  kinds: {
    joueur: "joueur",
    errant: "errant",
    regenerant: "régénérant",
    pisteur: "pisteur",
    immobile: "immobile",
    invincible: "invincible",
  } as Record<StandardKind, string>,
  about: {
    joueur: "gives its own orders",
    errant: "wanders, and keeps out of the cold",
    regenerant: "free vitalité, without a blow",
    pisteur: "follows the scent of joueurs",
    immobile: "never moves, and leaves a rich héritage",
    invincible: "beats everyone; keep away",
  } as Record<StandardKind, string>,
  abilities: { teleportation: "téléportation", renaissance: "renaissance" },
  steps: { rester: "stay", nord: "north", sud: "south", est: "east", ouest: "west" },
  continue: "continue",
  teleport: (cell: string) => `teleport to ${cell}`,
  typing: "Type stay, north, south, east, west (or n, s, e, w), teleport X Y.",
  rivals: "Forecasts assume that rival joueurs stay where they are.",
  /** A méchant inside a sentence. */
  the: (kind: string, id: number, _standard: boolean) => `${kind} ${id}`,
  figures: (vitalite: string, force: string, heritage: string) =>
    `vitalité ${vitalite}, force ${force}, héritage ${heritage}`,
  staying: "stays",
  going: (cell: string) => `going to ${cell}`,
  jumping: (cell: string) => `jumping to ${cell}`,

  start: (size: number, pions: number, beatable: string) =>
    `${count(pions, "pion")} on ${size} by ${size} cells, with ${beatable} to beat.`,
  frostComes: "Winter: the edge freezes. Errants and pisteurs gain 1 force.",
  frostSpreads: (stage: number) =>
    `Winter, stage ${stage}: the frost spreads. Errants and pisteurs gain 1 force.`,
  frostDeepens: (stage: number) => `Winter, stage ${stage}: the cold deepens everywhere.`,
  effect: (pion: string, ability: string, target: string | null, change: string) =>
    `${pion} uses ${ability}${target ? ` on ${target}` : ""}: ${change}.`,
  teleports: (pion: string, from: string, to: string) => `${pion} teleports from ${from} to ${to}.`,
  jumps: (pion: string, ability: string, to: string) => `${pion} uses ${ability} to reach ${to}.`,
  beats: (winner: string, loser: string, blows: number) =>
    `${winner} beats ${loser} in ${count(blows, "blow")}`,
  takes: (winner: string, loser: string) => `${winner} takes ${loser}`,
  crushes: (winner: string, loser: string) => `${winner} crushes ${loser}`,
  spoils: (duel: string, before: string, after: string, force: string) =>
    `${duel}: vitalité ${before} to ${after}, force ${force}.`,
  blows: (first: string, blows: string) => `${first} strikes first. Blows: ${blows}.`,
  chilled: (pion: string, damage: string, left: string) =>
    `${pion} loses ${damage} vitalité to the frost, and has ${left} left.`,
  frozen: (pion: string) => `${pion} freezes to death.`,
  reborn: (pion: string, cell: string, vitalite: string) =>
    `${pion} is reborn on ${cell} with ${vitalite} vitalité.`,

  nobody: "nobody there",
  meets: (pions: string) => `meets ${pions}`,
  first: "strikes first",
  second: "strikes second",
  waits: "fights the winner",
  frost: (damage: string) => `frost ${damage}`,
  survival: (chance: string) => `survival ${chance}`,
  throughRenaissance: (chance: string) => `(${chance} reborn)`,
  vitalite: (amount: string) => `vitalité ${amount}`,
  death: "certain death",
  caption: (head: string, body: string) => `${head}: ${body}`,
  hint: (advice: string) => `Hint: ${advice}.`,

  noFrost: (turns: number) => `Frost in ${count(turns, "turn")}`,
  spreadsIn: (stage: number, turns: number) =>
    `Winter stage ${stage}, spreads in ${count(turns, "turn")}`,
  deepensIn: (stage: number, turns: number) =>
    `Winter stage ${stage}, deepens in ${count(turns, "turn")}`,
  progress: (tour: string, pions: number, beatable: string, stage: number) =>
    `Turn ${tour}: ${count(pions, "pion")}, ${beatable} to beat, winter stage ${stage}.`,

  victory: (name: string, tour: string) => `${name} wins on turn ${tour}.`,
  defeat: (tour: string) => `Defeat on turn ${tour}.`,
  over: (tour: string) => `The battle ends on turn ${tour}.`,
  cleared: "Nothing is left to beat.",
  beatenBy: (name: string, winner: string) => `${name} was beaten by ${winner}.`,
  frozeToDeath: (name: string) => `${name} froze to death.`,
  remaining: (beatable: number) => `${count(beatable, "pion")} left to beat.`,
  lastStanding: (pion: string) => `${pion} is the last one standing.`,
  noneStanding: "No beatable pion is left.",
  survivors: (counts: string) => `Left: ${counts}.`,
  hiverEnds: "Winter has taken the whole plateau.",
  score: (name: string, score: number) => `${name}: ${count(score, "combat")} won.`,
};
