import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Couloir, Garde } from "./index.js";

const vectors = readFileSync(new URL("../fixtures/donjon.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const orc = () => new Garde("Grok", "O-01", 10, 100, "ORC");

describe("Couloir", () => {
  it.each(vectors)("follows the reference model: $longueur m at alert $niveauAlerte", (vector) => {
    const couloir = new Couloir("C", vector.longueur, vector.niveauAlerte, vector.capaciteMaximale);
    const gardes = vector.gardes.map((g, i) => {
      const garde = new Garde("G", `G${i}`, g.puissanceCombat, g.energie, g.type);
      expect(couloir.ajouterGarde(garde)).toBe(g.ajoute);
      return garde;
    });
    for (const { do: action, garde, ...expected } of vector.steps) {
      if (action === "dormir") gardes[garde].dormir();
      else couloir.fairePatrouille();
      expect({
        energie: gardes.map((g) => g.energie),
        puissance: gardes.map((g) => g.puissanceCombat),
        epuise: gardes.map((g) => g.estEpuise),
        total: couloir.calculerPuissanceDefensiveTotale(),
      }).toEqual(expected);
    }
  });

  it("gives a guard one post at a time", () => {
    const [nord, sud, garde] = [new Couloir("N", 1, 1, 2), new Couloir("S", 1, 1, 2), orc()];
    expect(nord.ajouterGarde(garde)).toBe(true);
    expect([nord.ajouterGarde(garde), sud.ajouterGarde(garde)]).toEqual([false, false]);
    expect(sud.retirerGarde(garde)).toBe(false);
    expect(garde.couloir).toBe(nord);
    expect(nord.retirerGarde(garde)).toBe(true);
    expect(sud.ajouterGarde(garde)).toBe(true);
    expect([nord.gardes.length, sud.gardes.length]).toEqual([0, 1]);
  });

  it("cannot be changed through its list of guards", () => {
    const couloir = new Couloir("N", 1, 1, 1);
    couloir.gardes.push(orc());
    expect(couloir.calculerPuissanceDefensiveTotale()).toBe(0);
  });

  it.each([
    [["", 1, 1, 1], "nom"],
    [["N", 0, 1, 1], "longueur"],
    [["N", Number.POSITIVE_INFINITY, 1, 1], "longueur"],
    [["N", "1", 1, 1], "longueur"],
    [["N", 1, 6, 1], "niveauAlerte"],
    [["N", 1, 1, -1], "capaciteMaximale"],
  ])("refuses %j", (values, field) => {
    expect(() => new Couloir(...values)).toThrow(`${field} must be`);
  });

  it("refuses what is not a guard", () => {
    expect(() => new Couloir("N", 1, 1, 1).ajouterGarde(null)).toThrow(
      "Expected a Garde, not null.",
    );
  });
});
