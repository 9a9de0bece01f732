// The frost that a joueur takes is not always its destination's: a victory ends the game before
// the frost, and a renaissance moves the joueur. Both depend on the combats of other cells.
import { type Cell, cellKey, distance, nearestFree } from "../board/cell.js";
import { fates } from "../combat/fates.js";
import type { Pion } from "../pions/pion.js";
import { reviver } from "../pions/revival.js";
import type { Battle } from "../turn/battle.js";

/** The chance of each amount of frost. */
export type FrostOdds = ReadonlyMap<number, number>;

/** One way for the other pions' combats to end, reduced to what matters to the joueur. */
interface Aftermath {
  chance: number;
  /** The dead that will look for an empty cell too. */
  returning: Pion[];
  /** Whether a rival or a beatable pion is left. */
  goesOn: boolean;
}

// The orders in which the dead return grow as a factorial, so only the nearest are followed.
const NEIGHBOURS = 3;
const NEIGHBOURHOOD = 8;

/** The other pions that will stand on a cell, as copies that have moved. */
export function arriving(battle: Battle, cell: Cell, joueur: Pion): Pion[] {
  const crowd: Pion[] = [];
  for (const pion of battle.arrivals.at(cell)) {
    if (pion.id === joueur.id) continue;
    const copy = pion.clone();
    copy.advance();
    crowd.push(copy);
  }
  return crowd;
}

function add(odds: Map<number, number>, key: number, chance: number): void {
  odds.set(key, (odds.get(key) ?? 0) + chance);
}

function combine(
  sofar: Aftermath[],
  crowd: Pion[],
  odds: Map<number, number>,
  followed: Set<number>,
) {
  const merged = new Map<string, Aftermath>();
  for (const [survivor, share] of odds) {
    const back = crowd.filter((pion) => pion.id !== survivor && reviver(pion));
    const left = crowd.some((p) => p.contends && (p.id === survivor || back.includes(p)));
    for (const before of sofar) {
      const returning = [...before.returning, ...back.filter(({ id }) => followed.has(id))];
      const goesOn = before.goesOn || left;
      const key = `${goesOn} ${returning.map(({ id }) => id)}`;
      const chance = (merged.get(key)?.chance ?? 0) + before.chance * share;
      merged.set(key, { chance, returning, goesOn });
    }
  }
  return [...merged.values()];
}

function aftermaths(battle: Battle, joueur: Pion, survivor: number): Aftermath[] {
  const crowdOf = (pion: Pion) => arriving(battle, pion.destination, joueur);
  const gap = (pion: Pion) => distance(pion.destination, joueur);
  const mayDie = (pion: Pion) =>
    pion.id !== joueur.id && (gap(pion) === 0 || crowdOf(pion).length > 1);
  const goesOn =
    battle.partial || battle.pions.some((p) => p.id !== joueur.id && p.contends && !mayDie(p));
  const neighbours = (survivor === joueur.id ? [] : battle.pions)
    .filter((pion) => gap(pion) <= NEIGHBOURHOOD && reviver(pion) && mayDie(pion))
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, NEIGHBOURS);
  const followed = new Set(neighbours.map(({ id }) => id));
  const contenders = goesOn ? [] : battle.pions.filter((p) => p.contends && p.id !== joueur.id);
  const elsewhere = [...neighbours, ...contenders].filter((pion) => gap(pion) > 0);

  let all: Aftermath[] = [{ chance: 1, returning: [], goesOn }];
  all = combine(all, crowdOf(joueur), new Map([[survivor, 1]]), followed);
  for (const pion of new Map(elsewhere.map((p) => [cellKey(p.destination), p])).values()) {
    const crowd = crowdOf(pion);
    const odds = new Map<number, number>();
    for (const fate of fates(crowd, battle.settings.dice)) add(odds, fate.survivor.id, fate.chance);
    all = combine(all, crowd, odds, followed);
  }
  return all;
}

/** The frost that a joueur, once it has moved, will take if the pion `survivor` keeps its cell. */
export function frostOdds(battle: Battle, joueur: Pion, survivor: number): FrostOdds {
  const { plateau, size } = battle;
  const stays = survivor === joueur.id;
  const odds = new Map<number, number>();
  if (battle.stage === 0 || (stays && plateau.frost(joueur) === 0)) return odds.set(0, 1);

  const land = (waiting: Pion[], taken: number[], chance: number): void => {
    const isFree = (cell: Cell) =>
      !taken.includes(cellKey(cell)) &&
      battle.arrivals.at(cell).every(({ id }) => id === joueur.id);
    for (const next of waiting) {
      const cells = nearestFree(next, size, isFree);
      const share = chance / waiting.length / cells.length;
      const others = waiting.filter((pion) => pion !== next);
      for (const cell of cells) {
        if (next === joueur) add(odds, plateau.frost(cell), share);
        else land(others, [...taken, cellKey(cell)], share);
      }
    }
  };
  for (const { chance, returning, goesOn } of aftermaths(battle, joueur, survivor)) {
    if (!goesOn) add(odds, 0, chance);
    else if (stays) add(odds, plateau.frost(joueur), chance);
    else land([joueur, ...returning], [], chance);
  }
  return odds;
}
