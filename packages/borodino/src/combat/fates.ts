import type { Pion } from "../pions/pion.js";
import { type DuelEnd, duelOdds } from "./duel-odds.js";
import { byRank, reward, walkover } from "./rules.js";

/** One way for the combats of a cell to end. */
export interface Fate {
  readonly chance: number;
  readonly survivor: Pion;
}

interface Branch {
  chance: number;
  standing: Pion[];
}

function ends(first: Pion, second: Pion, dice: boolean): readonly DuelEnd[] {
  const winner = walkover(first, second);
  if (!winner) return duelOdds(first, second, dice);
  return [{ side: winner === first ? 0 : 1, left: winner.vitalite, chance: 1 }];
}

/** Many paths lead to the same pions; following them apart would take exponential time. */
function merged(branches: Branch[]): Branch[] {
  const alike = new Map<string, Branch>();
  for (const branch of branches) {
    const key = branch.standing.map((p) => `${p.id} ${p.vitalite} ${p.force} ${p.heritage}`).join();
    const twin = alike.get(key);
    if (twin) twin.chance += branch.chance;
    else alike.set(key, branch);
  }
  return [...alike.values()];
}

/**
 * Every way that `fight` can end on a cell, for pions that have moved and among which no lot is
 * needed. `onVictory` hears of each duel's winner, with the chance of that duel ending that way.
 */
export function fates(
  crowd: readonly Pion[],
  dice: boolean,
  onVictory?: (winner: Pion, chance: number) => void,
): Fate[] {
  if (crowd.length === 1) return [{ chance: 1, survivor: crowd[0] }];
  let branches: Branch[] = [{ chance: 1, standing: crowd.slice() }];
  const found: Fate[] = [];
  while (branches.length > 0) {
    const next: Branch[] = [];
    for (const branch of branches) {
      const [first, second, ...waiting] = branch.standing.sort(byRank);
      for (const end of ends(first, second, dice)) {
        const chance = branch.chance * end.chance;
        const winner = (end.side === 0 ? first : second).clone();
        reward(winner, end.side === 0 ? second : first, end.left);
        onVictory?.(winner, chance);
        if (waiting.length === 0) found.push({ chance, survivor: winner });
        else next.push({ chance, standing: [winner, ...waiting] });
      }
    }
    branches = merged(next);
  }
  return found;
}
