/** The one WebGL context of a player. It outlives each run, and goes when the player does. */
import { type Camera, type Scene, WebGLRenderer } from 'three';
import type { Size } from '../geometry';
import type { Underlay } from '../view';
import { createResolution } from './resolution';

const MOST_PIXEL_RATIO = 2;
const MOST_PIXELS = 2560 * 1440;

export interface Picture {
  scene: Scene;
  camera: Camera;
  /** Frees what it holds on the graphics card. */
  dispose(): void;
}

export type Shown = 'shown' | 'lost' | 'unsupported';
type Projector = (picture: Picture) => Shown;

const projectors = new WeakMap<Underlay, Projector>();

function openRenderer(): WebGLRenderer | undefined {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { powerPreference: 'high-performance' });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  return renderer;
}

/** Browsers allow a page about sixteen contexts, and do not wait for garbage collection. */
function closeRenderer(renderer: WebGLRenderer): void {
  renderer.dispose();
  if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
}

function createProjector(underlay: Underlay): Projector {
  const renderer = openRenderer();
  if (!renderer) return () => 'unsupported';
  const canvas = renderer.domElement;
  const resolution = createResolution();
  let current: Picture | undefined;
  let drawnMs = -Infinity;

  function fit({ width, height }: Size): void {
    const full = Math.min(
      devicePixelRatio,
      MOST_PIXEL_RATIO,
      Math.sqrt(MOST_PIXELS / width / height),
    );
    const ratio = full * resolution.scale();
    const [across, down] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
    if (across !== canvas.width || down !== canvas.height) renderer?.setSize(across, down, false);
  }

  underlay.attach(canvas);
  // three.js asks for a lost context back, and uploads everything again when it comes.
  for (const change of ['webglcontextlost', 'webglcontextrestored']) {
    canvas.addEventListener(change, () => underlay.redraw(), { signal: underlay.signal });
  }
  underlay.signal.addEventListener('abort', () => {
    current?.dispose();
    closeRenderer(renderer);
  });

  return (picture) => {
    if (renderer.getContext().isContextLost()) return 'lost';
    const now = performance.now();
    resolution.noteFrame(now - drawnMs);
    drawnMs = now;
    fit({ width: canvas.clientWidth, height: canvas.clientHeight });
    // What is hidden at first must not stall a later frame while its shader compiles.
    if (current !== picture) renderer.compile(picture.scene, picture.camera);
    renderer.render(picture.scene, picture.camera);
    // Only now, so that the shaders which both pictures use are not compiled again.
    if (current !== picture) current?.dispose();
    current = picture;
    return 'shown';
  };
}

export function project(underlay: Underlay, picture: Picture): Shown {
  const projector = projectors.get(underlay) ?? createProjector(underlay);
  projectors.set(underlay, projector);
  return projector(picture);
}

/** Draws once in a context of its own, and lends the canvas to `copy`. */
export function projectOnce(
  picture: Picture,
  { width, height }: Size,
  copy: (canvas: HTMLCanvasElement) => void,
): void {
  const renderer = openRenderer();
  if (!renderer) throw new Error('This browser has no WebGL 2');
  renderer.setSize(width, height, false);
  renderer.render(picture.scene, picture.camera);
  copy(renderer.domElement);
  picture.dispose();
  closeRenderer(renderer);
}
