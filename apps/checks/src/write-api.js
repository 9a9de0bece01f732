import { writeFileSync } from "node:fs";
import { snapshots } from "./api.js";

for (const { file, content } of snapshots()) writeFileSync(file, content);
