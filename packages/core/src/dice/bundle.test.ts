import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { expect, onTestFinished, test } from "vitest";

async function bundleOf(name) {
  const outDir = mkdtempSync(join(tmpdir(), "games-bundle-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const index = fileURLToPath(new URL("../index.ts", import.meta.url));
  const entry = join(outDir, "entry.ts");
  writeFileSync(entry, `export { ${name} } from ${JSON.stringify(index)};`);
  await build({ entry: { bundle: entry }, outDir, format: "esm", config: false, silent: true });
  return readFileSync(join(outDir, "bundle.js"), "utf8");
}

test("a bundle that imports only Rng holds no dice", async () => {
  expect(await bundleOf("dice")).toContain("src/dice/");
  expect(await bundleOf("Rng")).not.toContain("src/dice/");
});
