import type { Ability } from "../pions/ability.js";
import { completeKind, type Kind, type KindDefinition } from "../pions/kind.js";
import { renaissance, teleportation } from "../pions/standard-abilities.js";
import { kinds } from "../pions/standard-kinds.js";

/** The kinds of méchant and the abilities that a game knows, by name. */
export interface Ruleset {
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly abilities: ReadonlyMap<string, Ability>;
}

function sealed(ability: Ability): Ability {
  // Bound one by one, since an ability may be an instance whose methods a spread would lose.
  const { name, free, jump } = ability;
  return Object.freeze({
    name,
    free,
    act: ability.act?.bind(ability),
    revive: ability.revive?.bind(ability),
    jump:
      jump &&
      Object.freeze({ order: jump.order, cells: jump.cells.bind(jump), aim: jump.aim.bind(jump) }),
  });
}

/** The standard kinds and abilities, then these. One with a standard name takes its place. */
export function ruleset(
  moreKinds: readonly KindDefinition[] = [],
  moreAbilities: readonly Ability[] = [],
): Ruleset {
  const allKinds = [...Object.values(kinds), ...moreKinds.map(completeKind)];
  const abilities = [teleportation, renaissance, ...moreAbilities].map(sealed);
  return {
    kinds: new Map(allKinds.map((kind) => [kind.name, kind])),
    abilities: new Map(abilities.map((ability) => [ability.name, ability])),
  };
}

/** The rules of `game`. */
export const STANDARD = /* @__PURE__ */ ruleset();
