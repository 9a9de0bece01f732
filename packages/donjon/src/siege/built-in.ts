import type { DonjonData, GardeData } from "../data/shape.js";
import { ENERGIE_MAX } from "../fatigue.js";
import type { TypeMonstre } from "../type-monstre.js";

/** The dungeon of the Dark Lord Malphas. Every name starts differently, so it is quick to type. */
export function builtIn(): DonjonData {
  const [soupirs, galerie, pont, herse] = [
    "Couloir des Soupirs",
    "Galerie des Os",
    "Pont des Damnés",
    "Herse Noire",
  ];
  const garde = (
    matricule: string,
    nom: string,
    type: TypeMonstre,
    puissance: number,
    couloir?: string,
  ): GardeData => ({ matricule, nom, type, puissance, energie: ENERGIE_MAX, couloir });
  return {
    couloirs: [
      { nom: soupirs, longueur: 20, niveauAlerte: 3, capaciteMaximale: 3 },
      { nom: galerie, longueur: 12.5, niveauAlerte: 2, capaciteMaximale: 3 },
      { nom: pont, longueur: 10, niveauAlerte: 4, capaciteMaximale: 3 },
      { nom: herse, longueur: 10, niveauAlerte: 5, capaciteMaximale: 2 },
    ],
    gardes: [
      garde("S-01", "Tibia", "SQUELETTE", 10, soupirs),
      garde("O-01", "Grumsh", "ORC", 18, soupirs),
      garde("S-02", "Cliquetis", "SQUELETTE", 8, galerie),
      garde("S-03", "Rotule", "SQUELETTE", 12, galerie),
      garde("N-01", "Valdrek", "CHEVALIER_NOIR", 26, galerie),
      garde("O-02", "Brakka", "ORC", 16, pont),
      garde("O-03", "Urzog", "ORC", 20, pont),
      garde("N-02", "Morgause", "CHEVALIER_NOIR", 31, herse),
      garde("S-04", "Fémur", "SQUELETTE", 14),
      garde("O-04", "Krugg", "ORC", 23),
    ],
  };
}
