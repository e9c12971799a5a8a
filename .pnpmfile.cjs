const { serverDependencies } = require('./scripts/server-dependencies.cjs');

function readPackage(manifest) {
  if (manifest.name === 'playloft') return { ...manifest, dependencies: serverDependencies() };
  // Prisma's client names its CLI and TypeScript as optional peers, which would put both in the image.
  if (manifest.name === '@prisma/client')
    return { ...manifest, peerDependencies: {}, peerDependenciesMeta: {} };
  return manifest;
}

module.exports = { hooks: { readPackage } };
