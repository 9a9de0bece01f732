import { planifier } from "@games/donjon";
import { generate } from "./generate.js";
import { timed, type Verdict } from "./timed.js";

const SIZES = [
  [10, 4],
  [100, 10],
  [1000, 100],
  [10_000, 1000],
];

function measure([gardes, couloirs]: number[]) {
  const donjon = generate("scaling", gardes, couloirs);
  const runs = [1, 2, 3].map(() => timed(() => planifier(donjon, { quarts: 7 })));
  const { result, seconds } = runs.sort((a, b) => a.seconds - b.seconds)[1];
  const { minimum, borne } = result;
  return { gardes, couloirs, minimum, borne, seconds: Number(seconds.toFixed(2)) };
}

/** Times 7 quarts at each size, as the median of 3, and returns each target with its verdict. */
export function scaling(): Verdict[] {
  const rows = SIZES.map(measure);
  console.table(rows);
  const [tenth, whole] = rows.slice(-2).map((row) => row.seconds);
  const ratio = whole / tenth;
  return [
    [`10,000 guards take under 10 s: ${whole} s`, whole < 10],
    [`they cost at most 15× a tenth of that size: ${ratio.toFixed(1)}×`, ratio <= 15],
  ];
}
