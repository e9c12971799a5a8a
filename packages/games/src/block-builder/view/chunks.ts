/** The island's faces, in square chunks that are made afresh when a block in or near one changes. */
import {
  type BufferGeometry,
  createMesher,
  type Diorama,
  type Point,
  replaceGrain,
  type Triple,
} from '@playloft/engine/3d';
import { at, range } from '@playloft/engine/rules';
import { AIR, codeOf } from '../blocks';
import { blockAt, type Columns, SIDE } from '../island';
import { paintAtlas, tileOf, TILES_ACROSS } from './textures';

const CHUNK = 18;
const ACROSS = SIDE / CHUNK;
const LAMP_REACH = 5;
const [LANTERN, CRYSTAL, GLASS] = [codeOf('lantern'), codeOf('crystal'), codeOf('glass')];
/** By how many blocks crowd a corner. */
const SHADES = ['#ffffff', '#dcdae6', '#bdb9d0', '#a6a1bf'];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
/** Each way that a face looks, with its own right and up. */
const FACES: readonly (readonly [out: Triple, right: Triple, up: Triple])[] = [
  [
    [0, 1, 0],
    [0, 0, 1],
    [1, 0, 0],
  ],
  [
    [0, -1, 0],
    [1, 0, 0],
    [0, 0, 1],
  ],
  [
    [1, 0, 0],
    [0, 0, -1],
    [0, 1, 0],
  ],
  [
    [-1, 0, 0],
    [0, 0, 1],
    [0, 1, 0],
  ],
  [
    [0, 0, 1],
    [1, 0, 0],
    [0, 1, 0],
  ],
  [
    [0, 0, -1],
    [-1, 0, 0],
    [0, 1, 0],
  ],
];
/** A face is two triangles, and keeps a little inside its tile. */
const FACE_CORNERS = [0, 1, 2, 0, 2, 3].map((corner) =>
  at(CORNERS, corner).map((side) => 0.5 + 0.465 * side),
);

function lanternsIn(columns: Columns): Point[] {
  return columns.flatMap((column, index) =>
    column.includes(LANTERN)
      ? column.flatMap((code, y) =>
          code === LANTERN ? { x: index % SIDE, y, z: Math.floor(index / SIDE) } : [],
        )
      : [],
  );
}

function geometryOf(columns: Columns, chunk: number, lanterns: readonly Point[]): BufferGeometry {
  const mesher = createMesher();
  const uvs: number[] = [];

  function addFace(
    x: number,
    y: number,
    z: number,
    code: number,
    [out, right, up]: (typeof FACES)[number],
  ): void {
    const beyond = (across: number, along: number, depth = 1): Point => ({
      x: x + depth * out[0] + across * right[0] + along * up[0],
      y: y + depth * out[1] + across * right[1] + along * up[1],
      z: z + depth * out[2] + across * right[2] + along * up[2],
    });
    const filled = (cell: Point): number =>
      Number(blockAt(columns, cell.x, cell.y, cell.z) !== AIR);
    const front = beyond(0, 0);
    const nearest = lanterns.reduce(
      (least, lamp) =>
        Math.min(least, Math.hypot(lamp.x - front.x, lamp.y - front.y, lamp.z - front.z)),
      LAMP_REACH,
    );
    const own = code === LANTERN ? 1 : code === CRYSTAL || code === GLASS ? 0.6 : 0.04;
    const corners = CORNERS.map(([across, along]) => beyond(across / 2, along / 2, 0.5)).map(
      (corner) => ({ x: corner.x + 0.5, y: corner.y + 0.5, z: corner.z + 0.5 }),
    );
    const shades = CORNERS.map(([across, along]) =>
      at(
        SHADES,
        filled(beyond(across, 0)) + filled(beyond(0, along)) + filled(beyond(across, along)),
      ),
    );
    mesher.face(corners, shades, Math.max(own, 0.8 * (1 - nearest / LAMP_REACH)));
    const tile = tileOf(code, out[1] !== 0);
    for (const [u = 0, v = 0] of FACE_CORNERS)
      uvs.push(
        ((tile % TILES_ACROSS) + u) / TILES_ACROSS,
        (Math.floor(tile / TILES_ACROSS) + v) / TILES_ACROSS,
      );
  }

  for (const plot of range(CHUNK * CHUNK)) {
    const [x, z] = [
      (chunk % ACROSS) * CHUNK + (plot % CHUNK),
      Math.floor(chunk / ACROSS) * CHUNK + Math.floor(plot / CHUNK),
    ];
    at(columns, z * SIDE + x).forEach((code, y) => {
      if (code === AIR) return;
      for (const face of FACES) {
        const [east, up, south] = face[0];
        const isBare = blockAt(columns, x + east, y + up, z + south) === AIR && (y > 0 || up > 0);
        if (isBare) addFace(x, y, z, code, face);
      }
    });
  }
  const geometry = mesher.geometry();
  geometry.getAttribute('uv').array.set(uvs);
  return geometry;
}

export interface Chunks {
  touch(cell: Point, ...codes: number[]): void;
  show(columns: Columns): void;
}

export function createChunks(diorama: Diorama): Chunks {
  const meshes = range(ACROSS * ACROSS).map(() =>
    Object.assign(diorama.add(createMesher().geometry(), { finish: 'grainy' }), {
      castShadow: true,
    }),
  );
  const stale = new Set(meshes.keys());
  replaceGrain(at(meshes, 0), paintAtlas());
  return {
    touch({ x, z }, ...codes) {
      const reach = codes.includes(LANTERN) ? LAMP_REACH + 1 : 1;
      const chunkOf = (metres: number): number =>
        Math.min(ACROSS - 1, Math.max(0, Math.floor(metres / CHUNK)));
      for (const [east, south] of CORNERS)
        stale.add(chunkOf(z + south * reach) * ACROSS + chunkOf(x + east * reach));
    },
    show(columns) {
      if (stale.size === 0) return;
      const lanterns = lanternsIn(columns);
      for (const chunk of stale) {
        at(meshes, chunk).geometry.dispose();
        at(meshes, chunk).geometry = geometryOf(columns, chunk, lanterns);
      }
      stale.clear();
    },
  };
}
