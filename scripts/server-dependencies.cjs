/**
 * npm installs the root package alone, so that must list what the server needs. The list is made
 * from apps/api/package.json at each `pnpm install`. CommonJS, since pnpm's hook file requires it.
 */
const { readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');

const pathTo = (file) => path.join(__dirname, '..', file);
const read = (file) => readFileSync(pathTo(file), 'utf8');

function serverDependencies() {
  const { dependencies } = JSON.parse(read('apps/api/package.json'));
  // npm knows no catalogue.
  const fromCatalogue = (name) =>
    new RegExp(`^  '?${name}'?: (.+)$`, 'm').exec(read('pnpm-workspace.yaml'))[1];
  return Object.fromEntries(
    Object.entries(dependencies).map(([name, range]) => [
      name,
      range === 'catalog:' ? fromCatalogue(name) : range,
    ]),
  );
}

function writeServerDependencies() {
  const before = read('package.json');
  const manifest = { ...JSON.parse(before), dependencies: serverDependencies() };
  const after = `${JSON.stringify(manifest, null, 2)}\n`;
  if (after !== before) writeFileSync(pathTo('package.json'), after);
}

module.exports = { serverDependencies, writeServerDependencies };
