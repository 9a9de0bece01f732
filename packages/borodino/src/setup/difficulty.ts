import type { Charges, Figures } from "../pions/kind.js";

/** How strong the joueurs are, and how fast the winter comes. */
export type Difficulty = "easy" | "normal" | "hard";

/** What each difficulty gives a joueur, and how many turns a winter stage lasts. */
export const DIFFICULTIES: Record<
  Difficulty,
  { figures: Figures; charges: Charges; period: number }
> = {
  easy: {
    figures: { vitalite: 25, force: 4, heritage: 10 },
    charges: { teleportation: 3, renaissance: 1 },
    period: 7,
  },
  normal: {
    figures: { vitalite: 20, force: 4, heritage: 10 },
    charges: { teleportation: 2 },
    period: 6,
  },
  hard: {
    figures: { vitalite: 15, force: 4, heritage: 10 },
    charges: { teleportation: 1 },
    period: 5,
  },
};
