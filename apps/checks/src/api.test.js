import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { snapshots } from "./api.js";

for (const { file, content } of snapshots()) {
  test(`api/${basename(file)} is current (if the change is meant, run npm run api)`, () => {
    assert.equal(content, readFileSync(file, "utf8"));
  });
}
