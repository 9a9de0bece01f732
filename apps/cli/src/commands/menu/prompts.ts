import { GamesError } from "@games/core";
import { text as common } from "@games/core/text";
import type { Context } from "../../context.js";
import { print, styled } from "../../draw/line.js";
import { Refusal } from "../../refusal.js";

/** One thing to choose from. */
export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly hint?: string;
}

/** A way of putting questions to a person. An empty answer stands for `usual`. */
export interface Asker {
  choose(question: string, choices: readonly Choice[], usual: string): Promise<string>;
  text(question: string, usual: string): Promise<string>;
}

/** Questions for this terminal: with arrow keys, or line by line under `--plain`. */
export async function promptsFor({ plain, lang }: Context) {
  const asker = plain
    ? (await import("./plain-asker.js")).plainAsker(lang)
    : (await import("./clack-asker.js")).clackAsker(lang);
  return {
    choose: asker.choose,
    /** Asks until `check` does not refuse the answer. */
    async text(question: string, usual: string, check: (answer: string) => Promise<void>) {
      for (;;) {
        const answer = (await asker.text(question, usual)).trim() || usual;
        try {
          await check(answer);
          return answer;
        } catch (error) {
          if (!(error instanceof Refusal) && !GamesError.is(error)) throw error;
          const lines = error instanceof Refusal ? error.lines : [common[lang].error(error)];
          print(lines.map((line) => styled(line.replace(/^--/, ""), "yellow")));
        }
      }
    },
  };
}
