/** The flat part of a lot: tarmac and its markings, ice, kerbs, lawns and water. */
import { range, type Rng, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  type Fill,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
} from '@playloft/engine/stage';
import type { Site } from '../site';
import { middleOf, RAISED, type Tile, TILE_METRES } from '../tiles';
import { PALETTE, type Theme, THEMES } from './palette';

/** How many tiles of scenery lie around the map. */
const APRON_TILES = 4;
const LAWN = ':T*A';
const WATER = '~B';
const WORN_PAINT = fade(PALETTE.paint, 0.8);

export function sceneryArea({ width, height }: Site): Rect {
  return inset(rect(0, 0, width, height), -APRON_TILES * TILE_METRES);
}

export function isOnMap({ tiles }: Site, { column, row }: Tile): boolean {
  return column >= 0 && column < tiles.columns && row >= 0 && row < tiles.rows;
}

/** The tiles with these marks, the apron's included. */
export function sceneryTiles({ ground }: Site, marks: string): Tile[] {
  const span = (count: number): number[] =>
    range(count + 2 * APRON_TILES).map((index) => index - APRON_TILES);
  return span(ground.rows)
    .flatMap((row) => span(ground.columns).map((column) => ({ column, row })))
    .filter(({ column, row }) => marks.includes(ground.markAt(column, row)));
}

function scatter(tile: Tile, rng: Rng, reach = 1.1): Vec {
  const { x, y } = middleOf(tile);
  return { x: x + rng.range(-reach, reach), y: y + rng.range(-reach, reach) };
}

/** Fills the tiles of some marks as one shape, drawn in by `margin` and with rounded corners. */
function fillRegion(pen: Pen, site: Site, marks: string, margin: number, fill: Fill): void {
  pen.beginPath();
  for (const { column, row } of sceneryTiles(site, marks)) {
    const ends = (across: number, down: number): boolean =>
      !marks.includes(site.ground.markAt(column + across, row + down));
    const [north, east, south, west] = [ends(0, -1), ends(1, 0), ends(0, 1), ends(-1, 0)];
    const corners = [north && west, north && east, south && east, south && west];
    // Inner sides overlap a little, which hides the seams.
    const trim = (exposed: boolean): number => (exposed ? margin : -0.02);
    pen.roundRect(
      column * TILE_METRES + trim(west),
      row * TILE_METRES + trim(north),
      TILE_METRES - trim(west) - trim(east),
      TILE_METRES - trim(north) - trim(south),
      corners.map((outer) => (outer ? Math.max(0.3, 1.1 - margin) : 0)),
    );
  }
  pen.fillStyle = fill;
  pen.fill();
}

function drawTarmac(pen: Pen, site: Site, theme: Theme, rng: Rng): void {
  box(pen, sceneryArea(site), 0, theme.tarmac);
  for (const tile of sceneryTiles(site, '.-|he')) {
    for (const grit of range(12)) {
      disc(pen, scatter(tile, rng, 1.5), 0.045, grit % 2 ? '#ffffff1c' : '#00000022');
    }
    if (rng.chance(0.22)) shadow(pen, scatter(tile, rng), rng.range(1, 3), rng.range(1, 2), 0.08);
    placed(pen, { ...scatter(tile, rng, 0.6), angle: rng.range(0, 6) }, () => {
      if (rng.chance(0.07)) {
        shape(pen, 'M-1 0l.5.2.3-.3.5.2.6-.3M-.2-.1l.1-.5', { stroke: '#00000030', width: 0.05 });
      } else if (rng.chance(0.025)) {
        const iron = darken(theme.tarmac, 0.3);
        disc(pen, ORIGIN, 0.5, { fill: lighten(theme.tarmac, 0.06), stroke: iron, width: 0.09 });
        shape(pen, 'M-.2-.2h.4M-.3 0h.6M-.2.2h.4', { stroke: iron, width: 0.07 });
      }
    });
  }
}

function drawMarkings(pen: Pen, site: Site): void {
  const stamp = (marks: string, paint: (tile: Tile) => void): void => {
    for (const tile of sceneryTiles(site, marks)) placed(pen, middleOf(tile), () => paint(tile));
  };
  stamp('-', () => box(pen, rect(-0.8, 1.41, 1.6, 0.18), 0.05, WORN_PAINT));
  stamp('|', () => box(pen, rect(1.41, -0.8, 0.18, 1.6), 0.05, WORN_PAINT));
  stamp('z', ({ column, row }) => {
    const upright = [-1, 1].some((side) => site.tiles.markAt(column + side, row) === 'z');
    placed(pen, { angle: upright ? Math.PI / 2 : 0 }, () => {
      for (const y of [-1, 0, 1]) box(pen, rectAround({ x: 0, y }, 2.4, 0.52), 0.06, WORN_PAINT);
    });
  });
  for (const space of site.spaces) {
    placed(pen, space, () => {
      shadow(pen, { x: 0.8, y: 0 }, 0.8, 0.55, 0.16);
      shape(pen, 'M-2.9-1.5h5.8M-2.9 1.5h5.8', { stroke: '#dfe0e2', width: 0.13 });
    });
  }
  // Roads run on beyond the map, but the player may not.
  const limit = inset(rect(0, 0, site.width, site.height), -0.2);
  box(pen, limit, 0, { stroke: PALETTE.paint, width: 0.3 });
  box(pen, limit, 0, { stroke: PALETTE.danger, width: 0.3, dash: [0.5, 1] });
}

function drawIce(pen: Pen, site: Site, rng: Rng): void {
  fillRegion(pen, site, 'i', -0.2, '#cdeeff66');
  fillRegion(pen, site, 'i', 0.05, '#a5dcf5d9');
  for (const tile of sceneryTiles(site, 'i')) {
    placed(pen, { ...scatter(tile, rng, 0.6), scale: rng.range(0.6, 1.1) }, () => {
      shape(pen, 'M-.7.5l1-1M0 .5l.5-.5', { stroke: '#ffffffa0', width: 0.12 });
    });
    placed(pen, { ...scatter(tile, rng, 0.4), angle: rng.range(0, 6) }, () => {
      shape(pen, 'M-1 0l.7.2.5-.4.8.1M-.3.2l.1.6', { stroke: '#5aa7d466', width: 0.05 });
    });
  }
}

function drawPavement(pen: Pen, site: Site, { pavement }: Theme, rng: Rng): void {
  placed(pen, { x: 0.14, y: 0.2 }, () => fillRegion(pen, site, RAISED, 0.05, PALETTE.shade));
  placed(pen, { x: 0.03, y: 0.09 }, () =>
    fillRegion(pen, site, RAISED, 0.1, darken(pavement, 0.35)),
  );
  fillRegion(pen, site, RAISED, 0.1, lighten(pavement, 0.55));
  fillRegion(pen, site, RAISED, 0.38, darken(pavement, 0.1));
  pen.save();
  pen.clip();
  for (const { column, row } of sceneryTiles(site, RAISED)) {
    for (const slab of range(9)) {
      const corner = {
        x: column * TILE_METRES + (slab % 3),
        y: row * TILE_METRES + Math.floor(slab / 3),
      };
      pen.fillStyle = lighten(pavement, rng.range(0, 0.16));
      pen.fillRect(corner.x + 0.03, corner.y + 0.03, 0.94, 0.94);
    }
  }
  pen.restore();
}

function drawLawns(pen: Pen, site: Site, { lawn, tree }: Theme, rng: Rng): void {
  // On a beach the sand runs under the parasols and down into the sea.
  const marks = tree === 'palm' ? `${LAWN}${WATER}U` : LAWN;
  fillRegion(pen, site, marks, 0.38, darken(lawn, 0.18));
  fillRegion(pen, site, marks, 0.5, lawn);
  const tuft = tree === 'broad' ? 'M-.16 0l-.08-.2M0 0v-.3M.16 0l.08-.2' : 'M-.35 0q.35-.2.7 0';
  for (const tile of sceneryTiles(site, LAWN)) {
    oval(pen, scatter(tile, rng, 0.2), 0.8, 0.55, fade(lighten(lawn, 0.4), 0.18));
    for (const color of [darken(lawn, 0.14), lighten(lawn, 0.3), darken(lawn, 0.1)]) {
      placed(pen, scatter(tile, rng, 0.75), () => shape(pen, tuft, { stroke: color, width: 0.07 }));
    }
  }
}

function drawWater(pen: Pen, site: Site, { water }: Theme, rng: Rng): void {
  fillRegion(pen, site, WATER, 0.2, '#f4fdff');
  fillRegion(pen, site, WATER, 0.4, lighten(water, 0.35));
  fillRegion(pen, site, WATER, 0.85, water);
  for (const tile of sceneryTiles(site, WATER)) {
    const { x, y } = scatter(tile, rng, 0.5);
    const crest = range(7).map((step) => ({
      x: x + step * 0.2 - 0.6,
      y: y + Math.sin(step * 1.6) * 0.07,
    }));
    if (rng.chance(0.7)) line(pen, crest, '#ffffff70', 0.08);
  }
}

export function drawGround(pen: Pen, site: Site, rng: Rng): void {
  const theme = THEMES[site.lot.district];
  drawTarmac(pen, site, theme, rng);
  drawIce(pen, site, rng);
  drawMarkings(pen, site);
  drawPavement(pen, site, theme, rng);
  drawLawns(pen, site, theme, rng);
  drawWater(pen, site, theme, rng);
}
