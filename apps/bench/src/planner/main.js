// Measures the planner against its targets: `node main.js [proofs] [scaling] [highs]`.
import { againstHighs } from "./against-highs.js";
import { proofs } from "./proofs.js";
import { scaling } from "./scaling.js";

const parts = new Map(Object.entries({ proofs, scaling, highs: againstHighs }));
const names = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()];

const unknown = names.find((name) => !parts.has(name));
if (unknown !== undefined) {
  console.error(`Unknown part "${unknown}"; the parts are ${[...parts.keys()].join(", ")}.`);
  process.exit(2);
}

for (const name of names) {
  console.log(`\n${name}`);
  for (const [target, met] of await parts.get(name)()) {
    console.log(`${met ? "met   " : "MISSED"} ${target}`);
    if (!met) process.exitCode = 1;
  }
}
