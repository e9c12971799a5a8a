/** Every model carries its own colours, so a handful of materials serve a whole scene. */
import {
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  RepeatWrapping,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { createRng, range } from '../../rules';

/** `grainy` is for ground, where it shows speed. `distant` is unlit and beyond the fog. */
export type Finish = 'matte' | 'glossy' | 'grainy' | 'glassy' | 'distant';

const GRAIN_PIXELS = 64;

function createGrain(): DataTexture {
  const rng = createRng(1);
  const pixels = range(GRAIN_PIXELS ** 2).flatMap(() => {
    const grey = rng.int(205, 255);
    return [grey, grey, grey, 255];
  });
  const texture = new DataTexture(new Uint8Array(pixels), GRAIN_PIXELS, GRAIN_PIXELS);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** Lets single parts of a model shine, where three.js can do that only for a whole material. */
function addGlow(shader: WebGLProgramParametersWithUniforms): void {
  shader.vertexShader =
    `attribute float glow;\nvarying float vGlow;\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '$&\nvGlow = glow;',
    );
  shader.fragmentShader = `varying float vGlow;\n${shader.fragmentShader}`.replace(
    '#include <emissivemap_fragment>',
    'totalEmissiveRadiance += diffuseColor.rgb * vGlow;\ndiffuseColor.rgb *= 1.0 - vGlow;',
  );
}

export function createMaterials(): Record<Finish, Material> & { dispose(): void } {
  const grain = createGrain();
  const painted = { vertexColors: true };
  const polished = { ...painted, shininess: 60, specular: '#555555' };
  const lit = {
    matte: new MeshLambertMaterial(painted),
    grainy: new MeshLambertMaterial({ ...painted, map: grain }),
    glossy: new MeshPhongMaterial(polished),
    glassy: new MeshPhongMaterial({ ...polished, transparent: true, opacity: 0.4 }),
  };
  for (const material of Object.values(lit)) material.onBeforeCompile = addGlow;
  const distant = new MeshBasicMaterial({ ...painted, fog: false, side: DoubleSide });

  return {
    ...lit,
    distant,
    dispose() {
      for (const resource of [grain, distant, ...Object.values(lit)]) resource.dispose();
    },
  };
}
