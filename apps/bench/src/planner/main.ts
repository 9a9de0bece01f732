// Measures the planner against its targets: arguments select `proofs`, `scaling` or `highs`.
import { againstHighs } from "./against-highs.js";
import { proofs } from "./proofs.js";
import { scaling } from "./scaling.js";

const parts = { proofs, scaling, highs: againstHighs };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);

const unknown = names.find((name) => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(`Unknown part "${unknown}"; the parts are ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

for (const name of names) {
  console.log(`\n${name}`);
  for (const [target, met] of await parts[name as keyof typeof parts]()) {
    console.log(`${met ? "met   " : "MISSED"} ${target}`);
    if (!met) process.exitCode = 1;
  }
}
