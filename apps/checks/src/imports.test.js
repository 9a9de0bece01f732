import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { LIBRARIES, projectFiles, root } from "./workspace.js";

const sources = projectFiles().filter((file) =>
  /^(apps|packages)\/[^/]+\/src\/.*(?<!\.test)\.tsx?$/.test(file),
);
const read = (file) => readFileSync(join(root, file), "utf8");

function isAllowed(file, specifier) {
  const [layer, name] = file.split("/");
  if (specifier.startsWith("."))
    return join(dirname(file), specifier).startsWith(`${layer}/${name}/`);
  const target = /^@games\/([^/]+)/.exec(specifier)?.[1];
  if (layer === "packages") return name !== "core" && target === "core";
  return target === undefined || LIBRARIES.includes(target);
}

test("the rule itself: apps, then games, then core", () => {
  const cases = [
    ["apps/cli/src/a.ts", "@games/421/text", true],
    ["packages/421/src/a.ts", "@games/core/kit", true],
    ["packages/421/src/a.ts", "@games/donjon", false],
    ["packages/421/src/a.ts", "../../core/src/index.js", false],
    ["packages/core/src/a.ts", "@games/421", false],
    ["packages/core/src/a.ts", "node:fs", false],
    ["apps/web/src/a.ts", "@games/cli", false],
  ];
  assert.deepEqual(
    cases.map(([file, specifier]) => [file, specifier, isAllowed(file, specifier)]),
    cases,
  );
});

test("imports go one way", () => {
  const imports = sources.flatMap((file) =>
    ts.preProcessFile(read(file)).importedFiles.map(({ fileName }) => [file, fileName]),
  );
  assert.ok(imports.length > 100);
  assert.deepEqual(
    imports.filter(([file, specifier]) => !isAllowed(file, specifier)),
    [],
  );
});

test("no library reads a clock or unseeded chance", () => {
  const impure = /Math\.random\(|Date\.now\(|new Date\(|performance\.now\(/;
  assert.deepEqual(
    sources.filter((file) => file.startsWith("packages/") && impure.test(read(file))),
    [],
  );
});
