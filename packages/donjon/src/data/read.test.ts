import { GamesError } from "@games/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Donjon } from "../index.js";
import { text } from "../text/index.js";

const couloir = { nom: "La Crypte", longueur: 12.5, niveauAlerte: 2, capaciteMaximale: 1 };
const garde = { matricule: "007", nom: "No", type: "CHEVALIER_NOIR", puissance: 31, energie: 100 };
const dungeon = (c = {}, g = {}) => ({
  couloirs: [{ ...couloir, ...c }],
  gardes: [{ ...garde, ...g }],
});

function refusal(data) {
  try {
    Donjon.from(data);
  } catch (error) {
    expect(GamesError.is(error, "invalid-dungeon"), error.stack).toBe(true);
    return error;
  }
  throw new Error("The dungeon was accepted.");
}
const faults = (data) => refusal(data).data.faults.map((f) => [f.path, f.reason, f.nearest]);

describe("Donjon.from", () => {
  it("reads what people type as it reads the clean form", () => {
    const typed = {
      " Format": "1",
      COULOIRS: [
        { Nom: " La  Crypte ", LONGUEUR: " 12,5", niveau_alerte: "2", "Capacité maximale": "1.0" },
      ],
      Gardes: [
        {
          "matricule ": "007",
          nom: "No",
          Type: " chevalier  noir",
          puissance: "+31",
          Énergie: "",
          couloir: "la crypte",
        },
      ],
    };
    expect(Donjon.from(typed).toJSON()).toEqual({
      format: 1,
      ...dungeon({}, { couloir: "La Crypte" }),
    });
  });

  it.each(["007", "1e3", "__proto__", "null", "constructor"])("keeps the name %s", (name) => {
    const data = dungeon({ nom: name }, { matricule: name, nom: name, couloir: name });
    expect(Donjon.from(data).toJSON()).toEqual({ format: 1, ...data });
  });

  it.each(["", " ", null, "null", "~", "Caserne"])("takes couloir: %j for the caserne", (typed) => {
    expect(Donjon.from(dungeon({}, { couloir: typed })).caserne).toHaveLength(1);
  });

  it("names the field behind a typed key", () => {
    expect(["Énergie ", "CAPACITE_MAXIMALE", "Gardes", "__proto__"].map(Donjon.field)).toEqual([
      "energie",
      "capaciteMaximale",
      "gardes",
      null,
    ]);
  });

  it("lists every fault at once, by its path as typed, with the nearest name", () => {
    const data = {
      Couloirs: [couloir, { nom: "La Crypte", longeur: "3", alerte: "1" }, "x"],
      gardes: [
        { ...garde, couloir: "La Crypte", énergie: "1" },
        { ...garde, type: "orque", couloir: "La Crypte" },
        {
          matricule: "2",
          nom: "",
          type: "orc",
          puissance: "1,000",
          Énergie: "101",
          couloir: "Cripte",
        },
      ],
    };
    expect(faults(data)).toEqual([
      [["Couloirs", 1, "longeur"], "unknown-key", "longueur"],
      [["Couloirs", 1, "alerte"], "unknown-key", "niveauAlerte"],
      [["Couloirs", 1], "missing-key", null],
      [["Couloirs", 1, "nom"], "duplicate-couloir", null],
      [["Couloirs", 2], "not-a-mapping", null],
      [["gardes", 0, "énergie"], "duplicate-key", null],
      [["gardes", 1, "matricule"], "duplicate-matricule", null],
      [["gardes", 1, "type"], "not-a-type", "ORC"],
      [["gardes", 1, "couloir"], "overfull", null],
      [["gardes", 2, "nom"], "not-a-name", null],
      [["gardes", 2, "puissance"], "not-an-integer", null],
      [["gardes", 2, "Énergie"], "not-an-integer", null],
      [["gardes", 2, "couloir"], "unknown-couloir", "La Crypte"],
    ]);
  });

  it.each(["12", "0", 12])("refuses { longueur: %s,5 } by name, with the fix", (longueur) => {
    const error = refusal(dungeon({ longueur, 5: null }));
    expect(error.data.faults).toMatchObject([{ path: ["couloirs", 0, "5"] }]);
    expect(error.message).toContain(`longueur: ${longueur},5 ends the value. Write ${longueur}.5`);
    expect(text.fr.fault(error.data.faults[0])).toContain(`Écrivez ${longueur}.5`);
  });

  it.each(["", "12 m", "1,2,3", "0x10", "Infinity", "1e999", "-1", true, [1]])(
    "refuses the length %j",
    (longueur) => {
      expect(faults(dungeon({ longueur }))).toEqual([
        [["couloirs", 0, "longueur"], "not-a-length", null],
      ]);
    },
  );

  it.each([
    [null, "not-a-mapping"],
    [{}, "missing-key"],
    [{ couloirs: "x" }, "not-a-list"],
    [{ format: "2", couloirs: 1 }, "unknown-format"],
    [{ couloirs: [], gardes: Array(100_001) }, "too-many-gardes"],
  ])("refuses a whole that is wrong with one fault (%#)", (data, reason) => {
    expect(faults(data).map((fault) => fault[1])).toEqual([reason]);
  });

  it("gives up on suggestions in a huge file, but on no fault", () => {
    const error = refusal({
      couloirs: Array.from({ length: 5000 }, (_, i) => ({ ...couloir, nom: `Couloir ${i}` })),
      gardes: Array.from({ length: 5000 }, (_, i) => ({
        ...garde,
        matricule: i,
        couloir: `Coulor ${i}`,
      })),
    });
    const nearest = error.data.faults.map((fault) => fault.nearest);
    expect([nearest.length, nearest[0], nearest[4999]]).toEqual([5000, "Couloir 0", null]);
    expect(error.message.split("\n").at(-1)).toBe("  … and 4980 more.");
  });

  it("meets any value with a dungeon or a refusal that has words in both languages", () => {
    const key = fc.constantFrom(...Object.keys({ ...couloir, ...garde }), "couloir", "5", "x");
    const value = fc.anything({ maxDepth: 1, withNullPrototype: true, withBigInt: true });
    const property = fc.property(key, value, fc.boolean(), (k, v, inGarde) => {
      const data = inGarde ? dungeon({}, { [k]: v }) : dungeon({ [k]: v });
      try {
        Donjon.from(data);
      } catch {
        const error = refusal(data);
        expect(JSON.parse(JSON.stringify(error.data))).toEqual(error.data);
        expect(text.fr.error(error)).not.toBe(text.en.error(error));
      }
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});
