import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pages } from "./examples.js";
import { root } from "./workspace.js";

test("the manual's links lead somewhere", () => {
  const links = pages().flatMap(({ file, text }) =>
    Array.from(text.matchAll(/\]\((?!\w+:)([^)#]+)[^)]*\)/g), ([, target]) =>
      join(dirname(file), target),
    ),
  );
  assert.ok(links.length > 10);
  assert.deepEqual(
    links.filter((target) => !existsSync(join(root, target))),
    [],
  );
});
