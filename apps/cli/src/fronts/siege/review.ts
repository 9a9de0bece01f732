import type { Session } from "@games/core";
import { text as common, type Lang } from "@games/core/text";
import type { Siege } from "@games/donjon";
import { words } from "./words.js";

/** Each corridor that fell, with the chance that it had: bad luck, or a gamble lost. */
export function review(session: Session<unknown, Siege>, lang: Lang): string[] {
  const lines: string[] = [];
  let before: Siege | undefined;
  for (const { match } of session.steps()) {
    for (const event of match.events) {
      if (!before || event.type !== "assault" || event.held) continue;
      const couloir = before.view().couloirs.find(({ nom }) => nom === event.couloir);
      const chance = common[lang].percent(couloir?.chance.value ?? 0);
      lines.push(words[lang].breach(before.nuit, event.couloir, chance));
    }
    before = match;
  }
  return lines;
}
