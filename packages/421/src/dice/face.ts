import { show } from "@games/core/kit";
import { refuse } from "../refusals.js";

const faces: Face[] = [];

/** One side of a die. There are only six, immutable and shared, so `===` compares them. */
export class Face {
  /** From 1 to 6. */
  readonly valeur: number;

  private constructor(valeur: number) {
    this.valeur = valeur;
    Object.freeze(this);
  }

  /** The face with this value. */
  static of(valeur: number): Face {
    if (!isFace(valeur)) throw refuse("invalid-argument", "face", { received: show(valeur) });
    faces[valeur] ??= new Face(valeur);
    return faces[valeur];
  }

  /** Its value, as a digit. */
  toString(): string {
    return String(this.valeur);
  }
}

/** Whether a value is on a die. */
export function isFace(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= 6;
}
