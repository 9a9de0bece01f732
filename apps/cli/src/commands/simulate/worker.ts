import { parentPort, workerData } from "node:worker_threads";
import { type Batch, prepare } from "./job.js";

// A batch that is sent in the meantime waits in the port.
prepare(workerData).then((play) => {
  parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(play(batch)));
});
