import { setTimeout as sleep } from "node:timers/promises";
import type { GamesError } from "@games/core";
import { fold } from "@games/core/kit";
import { print, render, styled } from "../draw/line.js";
import { readHiddenLine } from "../io/hidden-line.js";
import { LineReader, TOO_LONG } from "../io/line-reader.js";
import { warn, write } from "../io/output.js";
import { farewell } from "./farewell.js";
import type { Narrator } from "./narrator.js";
import type { Table, Wish } from "./table.js";
import { printPosition, printStep, printTitle, say } from "./transcript.js";
import { lineTooLong, typedWish } from "./typed-wish.js";

const HELP = new Set(["?", "help", "aide", "rules", "regles"]);
const SKIP = new Set(["skip", "s", "passer", "p"]);

/** Line-by-line play: no cursor movement, so it suits screen readers, pipes and logs. */
export class PlainTable implements Table {
  readonly #narrator: Narrator;
  readonly #input = new LineReader();
  #typing = "";
  /** What to do with the rest of the game once every person is out of it. */
  #rest: "watch" | "skip" | undefined;

  constructor(narrator: Narrator) {
    this.#narrator = narrator;
  }

  show(after: "start" | "move" | "undo"): void {
    const narrator = this.#narrator;
    const scene = narrator.scene();
    if (after === "start") {
      printTitle(narrator);
      if (!narrator.unattended) say(styled(narrator.words.commands, "dim"));
    }
    if (after === "undo") {
      say(narrator.words.undone);
      printPosition(narrator, scene);
    } else if (this.#rest !== "skip" || scene.match.outcome) {
      printStep(narrator, scene);
    }
  }

  async ask(): Promise<Wish> {
    const { front, words, text, sitting } = this.#narrator;
    const scene = this.#narrator.scene();
    const typing = text.typing(scene.match);
    if (typing !== this.#typing) say(styled(typing, "dim"));
    this.#typing = typing;
    const name = scene.names.length > 1 ? scene.names[scene.match.seat ?? 0] : "";
    for (;;) {
      const line = await this.#read(name, front.isSecret?.(scene) ?? false);
      if (line === null || !HELP.has(fold(line))) return typedWish(line, sitting);
      say(...text.rules.flatMap((paragraph) => ["", paragraph]), "", typing, words.commands);
    }
  }

  async watch(): Promise<Wish | undefined> {
    const narrator = this.#narrator;
    const { session, context } = narrator.sitting;
    const hasPeople = session.seats.some(({ bot }) => bot === undefined);
    // A script cannot know when this question would come, so only a terminal is asked.
    if (!context.terminal || !hasPeople || !narrator.unattended) return undefined;
    if (this.#rest === undefined) {
      say(narrator.words.watchOrSkip);
      const line = await this.#read("", false);
      const wish = typedWish(line, narrator.sitting);
      if (wish === "undo" || wish === "quit") return wish;
      this.#rest = line === null || SKIP.has(fold(line)) ? "skip" : "watch";
    }
    if (this.#rest === "watch") await sleep(narrator.pace(narrator.scene()));
    return undefined;
  }

  hint(move: string): void {
    say(styled(this.#narrator.text.hint(move, this.#narrator.sitting.session.match), "cyan"));
  }

  refuse(error: GamesError): void {
    say(styled(this.#narrator.text.error(error), "yellow"));
  }

  warn(message: string): void {
    warn(message);
  }

  close(): void {
    this.#input.close();
  }

  farewell(): void {
    print(farewell(this.#narrator));
  }

  async #read(name: string, secret: boolean): Promise<string | null> {
    const { context } = this.#narrator.sitting;
    const hidden = secret && context.terminal;
    for (;;) {
      // Reading starts first, so that echo is off by the time that a prompt promises it.
      const reading = hidden ? readHiddenLine() : this.#input.next();
      write(render([name, hidden ? ` (${this.#narrator.words.hidden})` : "", "> "]));
      const line = await reading;
      // Where no terminal has echoed the line, do so, for a transcript that reads like a game.
      if (hidden || line === null || !context.terminal) {
        print([typeof line === "string" && !secret ? line : ""]);
      }
      if (line !== TOO_LONG) return line;
      this.refuse(lineTooLong(context.lang));
    }
  }
}
