import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, it } from "vitest";
import { LineReader, TOO_LONG } from "./line-reader.js";

it("reads the same lines however the input is cut into chunks", async () => {
  const bytes = Buffer.from(`\ufeffété\r\n\n${"x".repeat(4096)}\n${"y".repeat(9000)}\n last `);
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 14_000 }), async (size) => {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.subarray(i * size, (i + 1) * size),
    );
    const reader = new LineReader(() => Readable.from(chunks, { objectMode: false }));
    const lines = [];
    for (let i = 0; i < 7; i++) lines.push(await reader.next());
    expect(lines).toEqual(["été", "", "x".repeat(4096), TOO_LONG, "last", null, null]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40, examples: [[1], [4103]] });
});
