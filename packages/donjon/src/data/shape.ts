import type { TypeMonstre } from "../type-monstre.js";

/** The newest format of a dungeon's data. */
export const FORMAT = 1;

/** The most guards that a dungeon can have. */
export const MAX_GARDES = 100_000;

/** A corridor, as a dungeon file gives it. */
export interface CouloirData {
  nom: string;
  longueur: number;
  niveauAlerte: number;
  capaciteMaximale: number;
}

/** A guard, as a dungeon file gives it. */
export interface GardeData {
  matricule: string;
  nom: string;
  type: TypeMonstre;
  puissance: number;
  /** 100 when left out. */
  energie?: number;
  /** Left out for a guard in the caserne. */
  couloir?: string;
}

/** A dungeon, as a clean dungeon file gives it. */
export interface DonjonData {
  format?: number;
  couloirs: CouloirData[];
  gardes: GardeData[];
}

/** Any key of a dungeon file, in its clean spelling. */
export type Field = keyof DonjonData | keyof CouloirData | keyof GardeData;

/** The keys of each level of a dungeon file. */
export const FIELDS = {
  donjon: ["format", "couloirs", "gardes"],
  couloir: ["nom", "longueur", "niveauAlerte", "capaciteMaximale"],
  garde: ["matricule", "nom", "type", "puissance", "energie", "couloir"],
} as const;
