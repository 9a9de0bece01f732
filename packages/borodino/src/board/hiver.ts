import type { Cell } from "./cell.js";

const FIRST_FROST = 11;
const FROST_PER_COLD = 2;

/** The winter, as it stands on one turn. */
export interface Hiver {
  /** 0 until the first frost. A cell's cold is the stage minus its ring. */
  stage: number;
  /** How many turns a stage lasts. */
  period: number;
  /** Turns until the next stage: 1 means that the frost spreads next turn. */
  spreadsIn: number;
  /** The turn on which the stage exceeds the rings, which stops a battle with no joueur. */
  deadline: number;
}

/** The winter stage on a turn. */
export function stageOn(tour: number, period: number): number {
  return tour < FIRST_FROST ? 0 : 1 + Math.floor((tour - FIRST_FROST) / period);
}

/** How many rings a plateau has. */
export function ringsOf(size: number): number {
  return Math.ceil(size / 2);
}

/** A cell's distance to the edge. */
export function ringOf({ x, y }: Cell, size: number): number {
  return Math.min(x, y, size - 1 - x, size - 1 - y);
}

/** The vitalité that this much cold takes from a pion that feels it. */
export function frostOf(cold: number): number {
  return FROST_PER_COLD * cold;
}

/** The winter on a turn. */
export function hiverOn(tour: number, period: number, size: number): Hiver {
  const stage = stageOn(tour, period);
  const spreadsIn = FIRST_FROST + stage * period - tour;
  return { stage, period, spreadsIn, deadline: FIRST_FROST + ringsOf(size) * period };
}
