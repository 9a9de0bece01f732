import { show } from "@games/core/kit";
import { refuse } from "../refusals.js";
import type { Ability } from "./ability.js";
import { Pion } from "./pion.js";

/** The ability that would bring a pion back from the dead, if it has one. */
export function reviver({ powers }: Pion): Ability | undefined {
  return powers.find(({ ability }) => ability.revive)?.ability;
}

/** A dead pion as it returns, still on the cell where it died; `null` if it does not. */
export function revival(dead: Pion): Pion | null {
  const ability = reviver(dead);
  if (!ability?.revive) return null;
  const pion = new Pion(dead);
  pion.spend(ability);
  pion.vitalite = ability.revive(dead.startingVitalite);
  if (pion.vitalite !== dead.startingVitalite && !isLife(pion.vitalite)) {
    const data = { name: ability.name, received: show(pion.vitalite) };
    throw refuse("invalid-extension", "revive", data);
  }
  return pion;
}

const isLife = (vitalite: number) => Number.isSafeInteger(vitalite) && vitalite > 0;
