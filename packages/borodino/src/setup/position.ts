import { integerOption } from "@games/core/kit";
import { type Cell, cellKey } from "../board/cell.js";
import { type Charges, FIGURES, type Figures } from "../pions/kind.js";
import { JOUEUR } from "../pions/standard-kinds.js";
import { refuse } from "../refusals.js";
import { MAX_FIGURE, readCharges, readKind, readList, readRecord } from "./read.js";
import type { Ruleset } from "./ruleset.js";

/** One pion of a starting position. What it leaves out comes from its kind. */
export interface Placement extends Cell, Partial<Figures> {
  readonly type: string;
  /** Replaces all of its kind's charges. */
  readonly charges?: Charges;
  /** Where a méchant goes on the first turn, instead of choosing. */
  readonly intention?: Cell;
}

/** A starting position, in place of the random deal. */
export interface Position {
  /** The turn that is about to begin: 1 by default. */
  readonly tour?: number;
  /** Joueurs take their seats in this order; the méchants are numbered after them. */
  readonly pions: readonly Placement[];
}

const MAX_TOUR = 100_000;

function readCell(option: string, { x, y }: Record<string, unknown>, size: number): Cell {
  return {
    x: integerOption(`${option}.x`, x, 0, size - 1),
    y: integerOption(`${option}.y`, y, 0, size - 1),
  };
}

function readPlacement(option: string, value: unknown, size: number, rules: Ruleset): Placement {
  const type = readKind(readRecord(option, value).type, [JOUEUR, ...rules.kinds.keys()]);
  const fields = ["type", "x", "y", ...FIGURES, "charges"];
  const input = readRecord(option, value, type === JOUEUR ? fields : [...fields, "intention"]);
  const placement = { type, ...readCell(option, input, size) };
  for (const figure of FIGURES) {
    if (input[figure] === undefined) continue;
    const least = type === JOUEUR && figure === "vitalite" ? 1 : 0;
    const amount = integerOption(`${option}.${figure}`, input[figure], least, MAX_FIGURE);
    Object.assign(placement, { [figure]: amount });
  }
  if (input.charges !== undefined) {
    Object.assign(placement, { charges: readCharges(`${option}.charges`, input.charges, rules) });
  }
  if (input.intention !== undefined) {
    const cell = readRecord(`${option}.intention`, input.intention, ["x", "y"]);
    Object.assign(placement, { intention: readCell(`${option}.intention`, cell, size) });
  }
  return placement;
}

/** Validates a starting position, and copies it. */
export function readPosition(value: unknown, size: number, rules: Ruleset): Position {
  const { tour = 1, pions } = readRecord("position", value, ["tour", "pions"]);
  const taken = new Set<number>();
  return {
    tour: integerOption("position.tour", tour, 1, MAX_TOUR),
    pions: readList("position.pions", pions).map((item, i) => {
      const placement = readPlacement(`position.pions[${i}]`, item, size, rules);
      const { x, y } = placement;
      if (taken.has(cellKey(placement))) throw refuse("invalid-option", "shared-cell", { x, y });
      taken.add(cellKey(placement));
      return placement;
    }),
  };
}
