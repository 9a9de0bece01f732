import { readOptions } from "@games/core/kit";
import type { DonjonData } from "../data/shape.js";
import { Donjon } from "../donjon.js";
import { builtIn } from "./built-in.js";
import { defensible } from "./party.js";
import { refuse } from "./refusals.js";

const MAX_COULOIRS = 12;
const MAX_GARDES = 60;

/** The options of a siege. */
export interface Options {
  /** The dungeon to hold, as `Donjon.from` reads it; the built-in one by default. */
  donjon: DonjonData;
}

/** A fresh copy of the dungeon that these options call for, if it can be besieged. */
export function besieged(input: unknown): Donjon {
  const { donjon: data = builtIn() } = readOptions(input, ["donjon"]);
  const donjon = Donjon.from(data instanceof Donjon ? data.toJSON() : data);
  const { couloirs, gardes } = donjon;
  for (const [reason, received, max] of [
    ["couloir-count", couloirs.length, MAX_COULOIRS],
    ["garde-count", gardes.length, MAX_GARDES],
  ] as const) {
    if (received < 1 || received > max) throw refuse("invalid-option", reason, { received, max });
  }
  if (gardes.every((garde) => garde.puissance === 0)) throw refuse("invalid-option", "no-power");
  if (defensible(donjon).length === 0) throw refuse("invalid-option", "indefensible");
  return donjon;
}
