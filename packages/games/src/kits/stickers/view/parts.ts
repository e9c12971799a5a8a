/** A sticker is a stack of flat shapes in a square from -50 to 50, and usually a face. */
export const COLORS = {
  ink: '#4a3563',
  white: '#fffdf8',
  cream: '#ffeccb',
  yellow: '#ffd84d',
  orange: '#ffa34d',
  red: '#ff6b7a',
  pink: '#ffb0cf',
  lilac: '#b99cf7',
  blue: '#62b8f7',
  ice: '#c9efff',
  green: '#6fd48a',
  pine: '#3fb583',
  brown: '#c08a5e',
  grey: '#b9c3dc',
};

type Color = keyof typeof COLORS;

export interface Part {
  path: string;
  color: Color;
  /** Makes it a line of this width, rather than a filled shape. */
  width?: number;
  /** It is drawn again, flipped from left to right. */
  paired?: true;
}

export interface Drawing {
  parts: Part[];
  face?: [x: number, y: number, scale: number];
}

export function blob(color: Color, path: string): Part {
  return { color, path };
}

export function egg(color: Color, x: number, y: number, radiusX: number, radiusY = radiusX): Part {
  const half = (across: number): string => `a${radiusX} ${radiusY} 0 1 0 ${across} 0`;
  return blob(color, `M${x - radiusX} ${y}${half(2 * radiusX)}${half(-2 * radiusX)}z`);
}

export function cord(color: Color, width: number, path: string): Part {
  return { color, path, width };
}

export function pair(part: Part): Part {
  return { ...part, paired: true };
}

/** Round petals in a ring. */
export function ruff(
  color: Color,
  y: number,
  reach: number,
  radius: number,
  count: number,
): Part[] {
  return Array.from({ length: count }, (_, petal) => {
    const angle = (2 * Math.PI * petal) / count;
    return egg(color, reach * Math.sin(angle), y - reach * Math.cos(angle), radius);
  });
}
