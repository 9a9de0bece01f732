import type { Lang } from "@games/core/text";
import { print, render } from "../../draw/line.js";
import { LineReader, TOO_LONG } from "../../io/line-reader.js";
import { write } from "../../io/output.js";
import { Refusal, Status } from "../../refusal.js";
import type { Asker } from "./prompts.js";
import { words } from "./words.js";

/** Questions answered by typing a line. */
export function plainAsker(lang: Lang): Asker {
  const input = new LineReader();
  async function text(question: string, usual: string): Promise<string> {
    write(render(usual ? `${question} [${usual}] ` : `${question} `));
    const line = await input.next();
    if (line === null) throw new Refusal(Status.failed, words[lang].noAnswer);
    return line === TOO_LONG ? text(question, usual) : line || usual;
  }
  return {
    text,
    async choose(question, choices, usual) {
      print(choices.map(({ label, hint }, i) => `${i + 1}. ${label}${hint ? ` - ${hint}` : ""}`));
      const first = String(choices.findIndex(({ value }) => value === usual) + 1);
      for (;;) {
        const answer = await text(question, first);
        const choice = choices[Number(answer) - 1] ?? choices.find(({ value }) => value === answer);
        if (choice) return choice.value;
        print([words[lang].number(choices.length)]);
      }
    },
  };
}
