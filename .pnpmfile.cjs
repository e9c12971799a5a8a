/** Prisma's client names its CLI and TypeScript as optional peers, which would put both in the image. */
function readPackage(manifest) {
  if (manifest.name !== '@prisma/client') return manifest;
  return { ...manifest, peerDependencies: {}, peerDependenciesMeta: {} };
}

module.exports = { hooks: { readPackage } };
