import { createRequire } from "node:module";
import { type Couloir, type Donjon, type Garde, type Posting, planifier } from "@games/donjon";
import { generate } from "./generate.js";
import { timed, type Verdict } from "./timed.js";

interface Solution {
  Status: string;
  Columns: Record<string, { Primal: number }>;
}
const loadHighs: () => Promise<{ solve(program: string, options: object): Solution }> =
  createRequire(import.meta.url)("highs");

const DUNGEONS = 20;
const SECONDS = 10;

function powerAfterPatrol(garde: Garde, { longueur, niveauAlerte }: Couloir): number {
  const copy = garde.clone();
  copy.patrouiller(longueur, niveauAlerte);
  return copy.puissanceCombat;
}

/** One quart as an integer program: `xG_C` posts guard G in corridor C, and `t` is the minimum. */
function program({ gardes, couloirs }: Donjon): string {
  const x = gardes.map((_, g) => couloirs.map((_, c) => `x${g}_${c}`));
  const corridors = couloirs.flatMap((couloir, c) => [
    `${gardes.map((garde, g) => `${powerAfterPatrol(garde, couloir)} ${x[g][c]}`).join(" + ")} - t >= 0`,
    `${x.map((posts) => posts[c]).join(" + ")} <= ${couloir.capaciteMaximale}`,
  ]);
  const onePost = x.map((posts) => `${posts.join(" + ")} <= 1`);
  const constraints = ["Subject To", ...corridors, ...onePost];
  return ["Maximize", "t", ...constraints, "General", "t", "Binary", ...x.flat(), "End"].join("\n");
}

/** The weakest defence that these postings really give, so that neither side is taken at its word. */
function replay(donjon: Donjon, postings: readonly Posting[]): number {
  const copy = donjon.clone();
  copy.reassign(postings);
  copy.passerQuart();
  return Math.min(...copy.couloirs.map((couloir) => couloir.calculerPuissanceDefensiveTotale()));
}

function postingsOf({ gardes, couloirs }: Donjon, { Columns }: Solution): Posting[] {
  return couloirs.map(({ nom }, c) => ({
    nom,
    gardes: gardes.filter((_, g) => Columns[`x${g}_${c}`].Primal > 0.5).map((g) => g.matricule),
  }));
}

/** Compares the planner with a MILP solver on one quart, and returns each target with its verdict. */
export async function againstHighs(): Promise<Verdict[]> {
  const highs = await loadHighs();
  const rows = Array.from({ length: DUNGEONS }, (_, index) => {
    const donjon = generate(`highs ${index}`, 40, 8);
    const ours = timed(() => planifier(donjon, { quarts: 1 }));
    const theirs = timed(() => highs.solve(program(donjon), { time_limit: SECONDS }));
    return {
      minimum: replay(donjon, ours.result.quarts[0].couloirs),
      borne: ours.result.borne,
      seconds: Number(ours.seconds.toFixed(2)),
      highs: replay(donjon, postingsOf(donjon, theirs.result)),
      "highs seconds": Number(theirs.seconds.toFixed(2)),
      "highs status": theirs.result.Status,
    };
  });
  console.table(rows);
  const share = Math.min(...rows.map((row) => row.minimum / row.highs));
  const slowest = Math.max(...rows.map((row) => row.seconds));
  return [
    [`minimum is at least 99% of highs's: ${(share * 100).toFixed(1)}% at worst`, share >= 0.99],
    [`each plan takes at most ${SECONDS / 10} s: ${slowest} s at worst`, slowest <= SECONDS / 10],
    ["highs never exceeds borne", rows.every((row) => row.highs <= row.borne)],
  ];
}
