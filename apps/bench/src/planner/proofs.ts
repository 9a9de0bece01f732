import { planifier } from "@games/donjon";
import { generate } from "./generate.js";
import { timed, type Verdict } from "./timed.js";

const DUNGEONS = 200;

/** Times the largest size that is always proven, and returns the target with its verdict. */
export function proofs(): Verdict[] {
  const runs = Array.from({ length: DUNGEONS }, (_, index) => {
    const donjon = generate(`proofs ${index}`, 6, 3);
    return timed(() => planifier(donjon, { quarts: 3 }));
  });
  const slowest = Math.max(...runs.map(({ seconds }) => seconds));
  const target = `${DUNGEONS} plans of 6 guards, 3 corridors and 3 quarts are each proven within 1 s`;
  const met = slowest <= 1 && runs.every(({ result }) => result.proven);
  return [[`${target}: ${slowest.toFixed(2)} s at worst`, met]];
}
