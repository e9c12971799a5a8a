/** Pixel art on models, for a scene of tiles or blocks. */
import {
  DataTexture,
  type Mesh,
  MeshLambertMaterial,
  NearestFilter,
  NearestMipmapLinearFilter,
  SRGBColorSpace,
} from 'three';

/**
 * Puts a square picture in place of the grain, on every `grainy` mesh of this one's diorama. The
 * geometries' `uv` choose its parts. `rgba` has four bytes a pixel, from the bottom row up.
 */
export function replaceGrain({ material }: Mesh, rgba: Uint8Array): void {
  if (!(material instanceof MeshLambertMaterial)) throw new Error('The mesh is not grainy');
  const side = Math.sqrt(rgba.length / 4);
  const texture = new DataTexture(rgba, side, side);
  texture.magFilter = NearestFilter;
  texture.minFilter = NearestMipmapLinearFilter;
  texture.colorSpace = SRGBColorSpace;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  material.map = texture;
  material.addEventListener('dispose', () => texture.dispose());
}
