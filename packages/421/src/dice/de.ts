import type { Random } from "@games/core";
import { checkRandom } from "@games/core/kit";
import { Face } from "./face.js";

/** A die. It knows only which face it shows. */
export class De {
  #face: Face;

  /** A die laid down on a face: the ace by default. */
  constructor(valeur = 1) {
    this.#face = Face.of(valeur);
  }

  /** The visible face. */
  get face(): Face {
    return this.#face;
  }

  /** Throws the die, with one draw, and returns its new face. */
  jeter(random: Random): Face {
    checkRandom(random);
    this.#face = Face.of(random.int(1, 6));
    return this.#face;
  }
}
