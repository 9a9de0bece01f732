import { GamesError } from "@games/core";
import type { Answer, Input, JobName, Output, Question } from "./jobs.js";

// An unwanted job that ends this soon is left to end, which spares the worker and its solved tables.
const GRACE = 250;

/** The part of a `Worker` that a workshop uses. */
export type Hand = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

interface Task {
  readonly question: Question;
  settle(answer: Answer): void;
}

/** Runs jobs one at a time in a worker, which it stops when a long one is no longer wanted. */
export class Workshop {
  readonly #hire: () => Hand;
  #worker: Hand | undefined;
  #running: Task | undefined;
  #waiting: Task[] = [];

  constructor(hire: () => Hand) {
    this.#hire = hire;
  }

  /** A job's output. Once `signal` aborts, the job is dropped and the promise never settles. */
  run<Name extends JobName>(name: Name, input: Input<Name>, signal: AbortSignal) {
    return new Promise<Output<Name>>((resolve, reject) => {
      const settle = (answer: Answer) => {
        if (signal.aborted) return;
        if ("output" in answer) resolve(answer.output as Output<Name>);
        else if ("refusal" in answer) reject(new GamesError(...answer.refusal));
        else reject(new Error(answer.failure));
      };
      const task = { question: { name, input }, settle };
      signal.addEventListener("abort", () => this.#drop(task));
      this.#waiting.push(task);
      this.#next();
    });
  }

  #drop(task: Task): void {
    this.#waiting = this.#waiting.filter((other) => other !== task);
    setTimeout(() => this.#running === task && this.#finish({ failure: "cancelled" }), GRACE);
  }

  #next(): void {
    if (this.#running) return;
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    try {
      this.#worker ??= this.#hire();
      this.#worker.onmessage = ({ data }) => this.#finish(data);
      this.#worker.onerror = ({ message }) => this.#finish({ failure: message ?? "Web Worker" });
      this.#worker.postMessage(this.#running.question);
    } catch (error) {
      this.#finish({ failure: String(error) });
    }
  }

  #finish(answer: Answer): void {
    // A worker that failed to load a game would remember that, so the next job gets a new one.
    if ("failure" in answer && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#running?.settle(answer);
    this.#running = undefined;
    this.#next();
  }
}
