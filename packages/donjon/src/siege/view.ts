import { Fraction } from "@games/core";
import type { CouloirStatus, GardeStatus } from "../status.js";
import type { Party } from "./party.js";

/** An exact chance, as plain JSON. */
export interface Chance {
  /** From 0 to 1. */
  value: number;
  /** In lowest terms, such as `181/216`. */
  fraction: string;
}

/** A corridor under siege. Its defence tonight is `nextDefence`, read after the patrol. */
export interface CouloirView extends CouloirStatus {
  /** Its chance of holding tonight, as the guards stand: 1 if it is not attacked. */
  chance: Chance;
}

/** A guard under siege. Its energy after tonight is `nextEnergy`. */
export interface GardeView extends GardeStatus {
  /** Whether it has yet to be posted tonight. */
  canPost: boolean;
  /** Whether it has yet to be sent to the caserne tonight. */
  canRest: boolean;
}

/** Everything about a siege, as plain JSON. */
export interface View {
  /** The nuit being prepared, from 1; once over, the last that was played. */
  nuit: number;
  /** How many nuits must be survived. */
  nuits: number;
  /** How many sceaux are left. */
  sceaux: number;
  /** The parties that the scouts have announced; none once over. */
  parties: { tonight: Party[]; tomorrow: Party[] };
  couloirs: CouloirView[];
  gardes: GardeView[];
  /** As the guards stand: that every corridor holds tonight, and that a sceau is left after it. */
  chances: { holdAll: Chance; survive: Chance };
}

/** A fraction as a `Chance`. */
export function chanceOf(fraction: Fraction): Chance {
  return { value: fraction.toNumber(), fraction: String(fraction) };
}

/** The chance that fewer than `limit` corridors fall, given each one's chance of holding. */
export function fewerFall(holds: readonly Fraction[], limit: number): Fraction {
  if (limit <= 0) return new Fraction(0);
  if (holds.length < limit) return new Fraction(1);
  const [hold, ...others] = holds;
  const fall = new Fraction(1).minus(hold);
  return hold.times(fewerFall(others, limit)).plus(fall.times(fewerFall(others, limit - 1)));
}
