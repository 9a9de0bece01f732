import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PUBLISHED, root, run, tool } from "./workspace.js";

for (const folder of PUBLISHED) {
  test(`${folder} packs cleanly`, (t) => {
    const scratch = mkdtempSync(join(tmpdir(), "games-pack-"));
    t.after(() => rmSync(scratch, { recursive: true }));
    const tarball = join(scratch, "package.tgz");
    run(join(root, "node_modules/.bin/pnpm"), ["pack", "--out", tarball], {
      cwd: join(root, folder),
    });

    const files = run("tar", ["-tzf", tarball]).trim().split("\n");
    const others = files.filter((file) => !/^package\/(dist\/|CHANGELOG)/.test(file));
    assert.deepEqual(others.sort(), [
      "package/LICENSE",
      "package/README.md",
      "package/package.json",
    ]);
    run(tool("publint"), ["run", "--strict", tarball]);
    if (folder !== "apps/cli")
      run(tool("attw"), [tarball, "--profile", "esm-only", "--no-definitely-typed"]);
  });
}
