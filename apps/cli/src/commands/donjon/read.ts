import type { Lang } from "@games/core/text";
import { Donjon } from "@games/donjon";

/** Placeholder. Reads a dungeon file, or throws a Refusal. */
export function readDungeon(_file: string, _lang: Lang): Donjon {
  return Donjon.from({});
}
