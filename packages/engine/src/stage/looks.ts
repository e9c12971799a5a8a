/**
 * The looks that players wear. Each is a picture, which a kit paints in place of its own art, and which
 * is fetched when a view first asks for it. Only views can reach this, so no look touches the rules.
 */
import type { Pen } from './draw/shapes';
import type { Rect } from './geometry';

export type LookSlot = 'cardBack' | 'cloth' | 'cue' | 'board' | 'pieces' | 'paint' | 'trail';

/** The addresses of one player's pictures. */
export type Outfit = Partial<Record<LookSlot, string>>;

export interface Look {
  /** A picture may be a grid of `columns` and `rows`, of which this paints one cell. */
  paint(
    pen: Pen,
    area: Rect,
    cell?: { column: number; columns: number; row?: number; rows?: number },
  ): void;
  /** Repeats it over an area, in squares of this side. */
  tile(pen: Pen, area: Rect, side: number): void;
}

let outfits: readonly (Outfit | undefined)[] = [];
let edition = 0;
const looks = new Map<string, Look | undefined>();

/** The first is the player's own, and the others are those of the seats after hers. A page has one game. */
export function dress(next: readonly (Outfit | undefined)[]): void {
  outfits = next;
  edition += 1;
}

/** Rises whenever what has been painted may be out of date. */
export function looksEdition(): number {
  return edition;
}

/** A drawing is painted once, since stamping its pixels is far quicker than painting it again. */
function lookOf(image: HTMLImageElement): Look {
  const { width, height } = image;
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  picture.getContext('2d')?.drawImage(image, 0, 0);
  return {
    paint(pen, area, { column, columns, row = 0, rows = 1 } = { column: 0, columns: 1 }) {
      const [wide, high] = [width / columns, height / rows];
      pen.save();
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(
        picture,
        column * wide,
        row * high,
        wide,
        high,
        area.x,
        area.y,
        area.width,
        area.height,
      );
      pen.restore();
    },
    tile(pen, area, side) {
      const pattern = pen.createPattern(picture, 'repeat');
      if (!pattern) return;
      pattern.setTransform(new DOMMatrix().scale(side / width));
      pen.fillStyle = pattern;
      pen.fillRect(area.x, area.y, area.width, area.height);
    },
  };
}

/** Undefined while it is on its way, and for someone who wears none. `wearer` counts seats from the player's. */
export function lookIn(slot: LookSlot, wearer = 0): Look | undefined {
  const address = outfits[wearer]?.[slot];
  if (!address) return undefined;
  if (!looks.has(address)) {
    looks.set(address, undefined);
    const image = Object.assign(new Image(), { src: address });
    image.addEventListener('load', () => {
      looks.set(address, lookOf(image));
      edition += 1;
    });
  }
  return looks.get(address);
}
