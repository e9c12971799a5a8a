/** Each block's name, and the pixels of its top and its sides. A texture's `v` runs upwards. */
import { range } from '@playloft/engine/rules';
import { darken, lighten, type Pen, polygon, xy } from '@playloft/engine/stage';
import { type BlockId, blockOf, BLOCKS } from '../blocks';
import { t } from '../messages';

const PIXELS = 16;
export const TILES_ACROSS = 8;
type Texture = (u: number, v: number) => string;

/** From 0 to 1, in no pattern. */
const noise = (u: number, v: number): number =>
  Math.abs(Math.sin(u * 12.9898 + v * 78.233) * 43758.5453) % 1;
const isRim = (u: number, v: number, width = 1): boolean =>
  Math.min(u, v, PIXELS - 1 - u, PIXELS - 1 - v) < width;

function speckled(color: string, strength = 0.1): Texture {
  return (u, v) => {
    const roll = noise(u >> 1, v >> 1);
    return roll > 0.78
      ? lighten(color, strength * 1.4)
      : roll < 0.22
        ? darken(color, strength)
        : color;
  };
}

function bevelled(color: string): Texture {
  return (u, v) =>
    u === 0 || v === PIXELS - 1 ? lighten(color, 0.25) : isRim(u, v) ? darken(color, 0.16) : color;
}

function courses(color: string, joint: string, length: number): Texture {
  return (u, v) => {
    const along = u + ((v >> 2) % 2) * (length / 2);
    if (v % 4 === 0 || along % length === 0) return joint;
    return lighten(
      color,
      0.16 * noise(Math.floor(along / length) % (PIXELS / length), v >> 2) +
        (v % 4 === 3 ? 0.1 : 0),
    );
  };
}

function dotted(ground: Texture, colors: readonly string[]): Texture {
  return (u, v) => {
    const [across, up] = [(u + 4 * (v >> 3)) % 8, v % 8];
    const fromDot = Math.abs(across - 3) + Math.abs(up - 4);
    return fromDot === 0
      ? '#ffd23f'
      : fromDot < 3
        ? (colors[((u >> 3) + (v >> 3)) % colors.length] ?? '#ffffff')
        : ground(u, v);
  };
}

const [TURF, EARTH, PLANKS] = [
  speckled('#7ed44a', 0.06),
  speckled('#b57e52'),
  courses('#e0ac6a', '#b07c45', 16),
];
const SPINES = ['#e5484d', '#2f7fe0', '#ffc233', '#2fae6a', '#9a5ce0'];

export const LOOKS: Record<
  Exclude<BlockId, 'air'>,
  { name: string; side: Texture; top?: Texture }
> = {
  grass: {
    name: t('Grass'),
    top: TURF,
    side: (u, v) => (v > 10 + Number(u % 4 === 0 || u % 4 === 3) ? TURF(u, v) : EARTH(u, v)),
  },
  earth: { name: t('Earth'), side: EARTH },
  sand: { name: t('Sand'), side: speckled('#fbe3a2', 0.05) },
  stone: { name: t('Stone'), side: speckled('#aab0c6', 0.08) },
  log: {
    name: t('Log'),
    side: (u, v) => darken('#a06c40', 0.22 * noise(u >> 1, (v + 3 * (u >> 1)) >> 3)),
    top: (u, v) =>
      isRim(u, v, 2)
        ? '#8a5a34'
        : Math.floor(Math.hypot(u - 7.5, v - 7.5) / 1.6) % 2
          ? '#d9a868'
          : '#ecc588',
  },
  leaves: { name: t('Leaves'), side: speckled('#3fb858', 0.16) },
  planks: { name: t('Planks'), side: PLANKS },
  brick: { name: t('Brick'), side: courses('#d9644a', '#f2e2d0', 8) },
  tiles: { name: t('Roof tiles'), side: courses('#3f7fd6', '#27529c', 4) },
  glass: {
    name: t('Glass'),
    side: (u, v) =>
      isRim(u, v) || u === 8 || v === 8 ? '#ffffff' : (u - v + 16) % 9 < 2 ? '#dff6ff' : '#8fd8f5',
  },
  lantern: {
    name: t('Lantern'),
    side: (u, v) =>
      isRim(u, v, 2)
        ? '#a5582a'
        : lighten('#ffc233', Math.max(0, 0.9 - Math.hypot(u - 7.5, v - 7.5) / 8)),
  },
  bed: {
    name: t('Bed'),
    top: (u, v) => (v > 10 ? '#ffffff' : ((u >> 2) + (v >> 2)) % 2 ? '#f0507a' : '#ff9fb8'),
    side: (u, v) =>
      v < 6 ? PLANKS(u, v) : v < 9 ? '#ffffff' : (u >> 2) % 2 ? '#f0507a' : '#ff9fb8',
  },
  flowers: { name: t('Flowers'), side: dotted(speckled('#2fa850'), ['#ffffff', '#ff6fa8']) },
  blossom: { name: t('Blossom'), side: speckled('#ffa8cf', 0.14) },
  books: {
    name: t('Books'),
    top: PLANKS,
    side: (u, v) =>
      isRim(u, v) || v === 7 || v === 8
        ? '#b07c45'
        : v % 8 > 4 + 3 * noise(u >> 1, v >> 3)
          ? '#4a2f20'
          : (SPINES[((u >> 1) + 2 * (v >> 3)) % 5] ?? '#ffffff'),
  },
  thatch: {
    name: t('Thatch'),
    side: (u, v) => darken('#f2c95c', 0.16 * noise(u, v >> 2) + (v % 8 === 0 ? 0.2 : 0)),
  },
  snow: { name: t('Snow'), side: speckled('#f6faff', 0.03) },
  crystal: {
    name: t('Crystal'),
    side: (u, v) =>
      lighten('#a85cff', 0.16 * ((Math.abs((u % 8) - 3.5) + Math.abs((v % 8) - 3.5)) % 4)),
  },
  gold: {
    name: t('Gold'),
    side: (u, v) =>
      !isRim(u, v, 2) && (u - v + 16) % 11 < 2 ? '#fff3b0' : bevelled('#ffc21f')(u, v),
  },
  white: { name: t('White'), side: bevelled('#fff6ea') },
  red: { name: t('Red'), side: bevelled('#f04a4a') },
  yellow: { name: t('Yellow'), side: bevelled('#ffe14d') },
  blue: { name: t('Blue'), side: bevelled('#3fa5ff') },
  black: { name: t('Black'), side: bevelled('#3d3a56') },
};

export function textureOf(code: number, isTop: boolean): Texture {
  const block = blockOf(code);
  if (block === 'air') return () => '#ffffff';
  return (isTop ? LOOKS[block].top : undefined) ?? LOOKS[block].side;
}

export function nameOf(code: number): string {
  const block = blockOf(code);
  return block === 'air' ? t('Dig') : LOOKS[block].name;
}

export const tileOf = (code: number, isTop: boolean): number => 2 * code + Number(isTop);

export function paintAtlas(): Uint8Array {
  const side = PIXELS * TILES_ACROSS;
  const rgba = new Uint8Array(4 * side * side).fill(255);
  for (const tile of range(2 * BLOCKS.length)) {
    const texture = textureOf(tile >> 1, tile % 2 === 1);
    for (const pixel of range(PIXELS * PIXELS)) {
      const [u, v] = [pixel % PIXELS, Math.floor(pixel / PIXELS)];
      const color = Number.parseInt(texture(u, v).slice(1, 7), 16);
      const [x, y] = [
        (tile % TILES_ACROSS) * PIXELS + u,
        Math.floor(tile / TILES_ACROSS) * PIXELS + v,
      ];
      rgba.set([color >> 16, (color >> 8) & 255, color & 255], 4 * (y * side + x));
    }
  }
  return rgba;
}

/** A cube 36 units tall, round the origin. */
export function drawCube(pen: Pen, code: number): void {
  const faces = [
    { isTop: true, shade: 0, corner: xy(0, 0), across: xy(16, -9), up: xy(-16, -9) },
    { isTop: false, shade: 0.06, corner: xy(-16, 9), across: xy(16, 9), up: xy(0, -18) },
    { isTop: false, shade: 0.22, corner: xy(0, 18), across: xy(16, -9), up: xy(0, -18) },
  ];
  for (const { isTop, shade, corner, across, up } of faces) {
    const spot = (u: number, v: number): { x: number; y: number } =>
      xy(
        corner.x + (across.x * u + up.x * v) / PIXELS,
        corner.y + (across.y * u + up.y * v) / PIXELS,
      );
    for (const pixel of range(PIXELS * PIXELS)) {
      const [u, v] = [pixel % PIXELS, Math.floor(pixel / PIXELS)];
      const color = darken(textureOf(code, isTop)(u, v), shade);
      polygon(pen, [spot(u, v), spot(u + 1, v), spot(u + 1, v + 1), spot(u, v + 1)], {
        fill: color,
        stroke: color,
        width: 0.4,
      });
    }
  }
}
