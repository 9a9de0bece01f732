import { turbo } from "./run.mjs";

turbo(process.argv.slice(2));
