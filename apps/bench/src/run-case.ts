// Measures one case of one row, alone in its process, and prints its nanoseconds.
import { rows } from "./rows.js";

const [row, name] = process.argv.slice(2);
const cases = await rows[row].cases();
console.log(await cases[name]());
