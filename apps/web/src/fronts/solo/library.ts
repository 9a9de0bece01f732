import { review as coach, type Partie } from "@games/421";
import { text } from "@games/421/text";
import type { Session } from "@games/core";
import type { Lang } from "@games/core/text";

export { bots, game } from "@games/421";
export { text };

/** Luck against skill, and the costliest mistakes. */
export function review(session: Session<unknown, Partie>, lang: Lang): string[] {
  return text[lang].review(coach(session.steps()));
}
