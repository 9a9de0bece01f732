// The CLI lists the libraries as dependencies so that changesets releases it whenever one of them
// changes. They are bundled into it, so the published package needs none of them.
function beforePacking(manifest) {
  const { dependencies, devDependencies, ...rest } = manifest;
  return manifest.name === "@games/cli" ? rest : { ...rest, dependencies };
}

module.exports = { hooks: { beforePacking } };
