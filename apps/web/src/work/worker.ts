import { GamesError } from "@games/core";
import { type Answer, jobs, type Question } from "./jobs.js";

async function answer({ name, input }: Question): Promise<Answer> {
  try {
    return { output: await Reflect.apply(jobs[name], jobs, input) };
  } catch (error) {
    if (GamesError.is(error)) return { refusal: [error.code, error.message, error.data] };
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
