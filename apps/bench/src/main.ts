// Measures each row beside its peers and prints a Markdown table. Arguments select rows by name.
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { rows } from "./rows.js";
import { node } from "./timing.js";

const ROUNDS = 5;
const RUN_CASE = fileURLToPath(new URL("run-case.js", import.meta.url));

const figure = (value: number) => String(Number(value.toPrecision(3)));
const ratio = (speed: number) =>
  speed >= 1 ? `${figure(speed)}× faster` : `${figure(1 / speed)}× slower`;

function duration(nanoseconds: number): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${figure(nanoseconds / 1000 ** power)} ${["ns", "µs", "ms", "s"][power]}`;
}

async function measureRow(row: string): Promise<string[]> {
  const { work, target, cases } = rows[row];
  const names = Object.keys(await cases());
  const times = names.map((): number[] => []);
  // Interleaved, so that a machine's slow spell falls on every case alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, name] of names.entries()) times[i].push(Number(node([RUN_CASE, row, name])));
  }
  // Other work on the machine only ever adds time, so each case is judged on its best round.
  const results = names.map((name, i) => ({ name, time: Math.min(...times[i]) }));
  const ours = results[names.indexOf("ours")];
  const [peer] = results.filter((result) => result !== ours).sort((a, b) => a.time - b.time);
  const speed = peer.time / ours.time;
  const goal = `${target < 1 ? "at most" : "at least"} ${ratio(target)}`;
  return [
    work,
    duration(ours.time),
    peer.name,
    duration(peer.time),
    ratio(speed),
    speed >= target ? goal : `**missed**: ${goal}`,
  ];
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(rows);
const unknown = chosen.find((row) => !Object.hasOwn(rows, row));
if (unknown !== undefined) {
  console.error(`Unknown row "${unknown}"; the rows are ${Object.keys(rows).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
console.log("| Work | Ours | Beside | Theirs | Ratio | Target |\n|---|--:|---|--:|---|---|");
for (const row of chosen) console.log(`| ${(await measureRow(row)).join(" | ")} |`);
