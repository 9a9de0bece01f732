import { energyAfter, powerAt } from "../fatigue.js";
import { CASERNE, energyAt, type Posts, type Problem } from "./problem.js";

/** Gives each guard, strongest first, to the weakest corridor that it can strengthen. */
export function solve(problem: Problem): { posts: Posts; borne: number; proven: boolean } {
  const { guards, costs, capacities } = problem;
  const energies = guards.map(({ energie }) => energie);
  const order = [...guards.keys()].sort((a, b) => guards[b].puissance - guards[a].puissance);
  const posts = Array.from({ length: problem.quarts }, () => {
    const row = new Int32Array(guards.length).fill(CASERNE);
    const defences = costs.map(() => 0);
    const room = [...capacities];
    for (const g of order) {
      const power = (c: number) => powerAt(guards[g], energyAfter(energies[g], costs[c]));
      let best = CASERNE;
      for (let c = 0; c < costs.length; c++) {
        if (room[c] > 0 && power(c) > 0 && (best < 0 || defences[c] < defences[best])) best = c;
      }
      if (best !== CASERNE) {
        defences[best] += power(best);
        room[best]--;
      }
      row[g] = best;
      energies[g] = energyAt(problem, best, energies[g]);
    }
    return row;
  });
  return { posts, borne: guards.reduce((sum, g) => sum + g.puissance, 0), proven: false };
}
