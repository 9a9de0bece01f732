/** How many different hands three dice make. They come first in `sets()`. */
export const HANDS = 56;

/** How many sets there are: the hands, then 21 of two dice, 6 of one, and last the empty one. */
export const SETS = 84;

/** Every set of three dice or fewer, which is whatever a player can keep. */
export interface Sets {
  /** Each set's faces, from the highest. */
  readonly faces: readonly (readonly number[])[];
  /** Each set read as a number: 641, 42, 4 or 0. */
  readonly valeurs: readonly number[];
  /** The index of the set that reads as a number. */
  readonly indexOf: Uint8Array;
  /** At `set * 6 + face - 1`, the set that one more die makes. It always has a lower index. */
  readonly grown: Uint8Array;
}

let memo: Sets | undefined;

/** The sets, listed on first need. */
export function sets(): Sets {
  memo ??= list();
  return memo;
}

function list(): Sets {
  const faces: (readonly number[])[] = [];
  const valeurs: number[] = [];
  const indexOf = new Uint8Array(667);
  const extend = (des: number[], valeur: number, missing: number) => {
    if (missing === 0) {
      indexOf[valeur] = valeurs.push(valeur) - 1;
      faces.push(Object.freeze(des));
      return;
    }
    for (let face = valeur % 10 || 6; face >= 1; face--) {
      extend(des.concat(face), valeur * 10 + face, missing - 1);
    }
  };
  for (let size = 3; size >= 0; size--) extend([], 0, size);

  const grown = new Uint8Array(SETS * 6);
  for (let set = HANDS; set < SETS; set++) {
    for (let face = 1; face <= 6; face++)
      grown[set * 6 + face - 1] = indexOf[add(valeurs[set], face)];
  }
  return { faces, valeurs, indexOf, grown };
}

/** Inserts a digit among digits that fall from left to right. */
function add(valeur: number, face: number): number {
  const last = valeur % 10;
  return valeur === 0 || last >= face
    ? valeur * 10 + face
    : add((valeur - last) / 10, face) * 10 + last;
}
