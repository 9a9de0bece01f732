import type { Donjon } from "../donjon.js";
import type { Garde } from "../garde.js";

/** Every way to post the guards, as a corridor's index or -1 for each, that fits the capacities. */
function postings({ gardes, couloirs }: Donjon): number[][] {
  let all: number[][] = [[]];
  for (const _ of gardes) {
    all = all.flatMap((posts) => [-1, ...couloirs.keys()].map((post) => [...posts, post]));
  }
  return all.filter((posts) =>
    couloirs.every((c, index) => posts.filter((p) => p === index).length <= c.capaciteMaximale),
  );
}

/**
 * The sorted defences of the best plan, found by trying every one on real guards. It shares
 * nothing with the planner, and prunes nothing.
 */
export function enumerate(donjon: Donjon, quarts: number): number[] {
  const { couloirs } = donjon;
  const all = postings(donjon);
  let best: number[] | undefined;
  const visit = (gardes: Garde[], defences: number[], left: number): void => {
    if (left === 0) {
      const sorted = defences.sort((a, b) => a - b);
      const differs = sorted.findIndex((defence, index) => defence !== best?.[index]);
      if (!best || sorted[differs] > best[differs]) best = sorted;
      return;
    }
    // A guard's quart does not depend on the others, so each post is played once for all.
    const after = gardes.map((garde) =>
      [null, ...couloirs].map((couloir) => {
        const copy = garde.clone();
        if (couloir) copy.patrouiller(couloir.longueur, couloir.niveauAlerte);
        else copy.dormir();
        return copy;
      }),
    );
    for (const posts of all) {
      const next = posts.map((post, garde) => after[garde][post + 1]);
      const totals = couloirs.map((_, index) =>
        next.reduce((sum, garde, g) => sum + (posts[g] === index ? garde.puissanceCombat : 0), 0),
      );
      visit(next, [...defences, ...totals], left - 1);
    }
  };
  visit(donjon.gardes, [], quarts);
  return best ?? [];
}
