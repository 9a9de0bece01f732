/** The kinds of guard. Each value is its own name, as dungeon files spell it. */
export const TypeMonstre = /* @__PURE__ */ Object.freeze({
  SQUELETTE: "SQUELETTE",
  ORC: "ORC",
  CHEVALIER_NOIR: "CHEVALIER_NOIR",
} as const);

/** One of the kinds of guard. */
export type TypeMonstre = (typeof TypeMonstre)[keyof typeof TypeMonstre];
