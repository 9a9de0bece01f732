import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { entriesOf, LIBRARIES, root, run } from "./workspace.js";

const printer = ts.createPrinter({ removeComments: true });
const parse = (file) =>
  ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);

function exportedNames(file) {
  return parse(file)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text))
    .sort();
}

/** Each entry's names, then every declaration behind them, free of chunk names and of comments. */
function libraryApi(name) {
  const folder = join(root, "packages", name);
  const entries = entriesOf(folder).map(({ specifier, types }) =>
    [`// ${specifier} exports`, ...exportedNames(types).map((exported) => `//   ${exported}`)].join(
      "\n",
    ),
  );
  const declarations = readdirSync(join(folder, "dist"), { recursive: true })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => parse(join(folder, "dist", file)))
    .flatMap((source) =>
      source.statements
        .filter(
          (statement) => !ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement),
        )
        .map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, source)),
    );
  return [...entries, ...declarations.sort()].join("\n\n");
}

/** The CLI's API is its commands and flags. */
function commandApi(path = []) {
  const help = run(process.execPath, ["apps/cli/dist/games.js", ...path, "--help"]);
  const [own, listed = ""] = help.split("Examples:")[0].split("Commands:");
  const flags = Array.from(own.matchAll(/^ {2}(-.*?)(?: {2}|$)/gm), ([, flag]) => `  ${flag}`);
  const commands = Array.from(listed.matchAll(/^ {2}(\w\S*)/gm), ([, name]) => name);
  return [
    [own.split("\n")[0].replace("Usage: ", ""), ...flags].join("\n"),
    ...commands.filter((name) => name !== "help").map((name) => commandApi([...path, name])),
  ].join("\n\n");
}

/** What each file under `api` should hold, going by the built packages. */
export function snapshots() {
  return [...LIBRARIES.map((name) => [name, libraryApi(name)]), ["cli", commandApi()]].map(
    ([name, api]) => ({ file: join(root, "api", `${name}.txt`), content: `${api}\n` }),
  );
}
