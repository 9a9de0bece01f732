import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

function notice(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
}

/** Ships the notice of every bundled package beside the bundle, as their licences require. */
export const thirdPartyLicenses: Plugin = {
  name: "third-party-licenses",
  setup(build) {
    build.onEnd(({ metafile, outputFiles }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
      );
      const text = [...new Set(folders)].sort().map(notice).join("\n---\n\n");
      const path = join(build.initialOptions.outdir ?? "", "THIRD-PARTY-LICENSES.txt");
      outputFiles?.push({ path, text, contents: Buffer.from(text), hash: "" });
    });
  },
};
