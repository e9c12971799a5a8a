/** Everything in a lot that stands still, painted once. */
import { at, createRng, type Rng } from '@playloft/engine/rules';
import { type Pen, placed, type Rect, rect } from '@playloft/engine/stage';
import type { Livery } from '../../kits/cars/view/car';
import { drawCar } from '../../kits/cars/view/car';
import type { Model } from '../../kits/cars/models';
import type { Site } from '../site';
import { type Block, blocksOf, middleOf, type Tile, TILE_METRES } from '../tiles';
import { drawContainer, drawHouse, drawShop } from './buildings';
import { drawGround, isOnMap, sceneryTiles } from './ground';
import { CAR_COLORS, type Theme, THEMES } from './palette';
import { drawFlowers, drawTree } from './plants';
import { drawBarrel, drawBarrier, drawBench, drawBoat, drawLamp, drawParasol } from './props';

export function liveryOf(model: Model, index: number): Livery {
  return {
    model,
    color: model === 'taxi' ? '#f7cf3a' : at(CAR_COLORS, (index * 3) % CAR_COLORS.length),
  };
}

function plotOf({ column, row, columns, rows }: Block): Rect {
  return rect(column * TILE_METRES, row * TILE_METRES, columns * TILE_METRES, rows * TILE_METRES);
}

/** Shares a terrace out among shops of about three tiles each. */
function shopsIn(terrace: Rect): Rect[] {
  const count = Math.max(1, Math.round(terrace.width / (2.8 * TILE_METRES)));
  const width = terrace.width / count;
  return Array.from({ length: count }, (_, index) => ({
    ...terrace,
    x: terrace.x + index * width,
    width,
  }));
}

function drawBuildings(pen: Pen, site: Site, theme: Theme, rng: Rng): void {
  const { tiles } = site;
  const firstShop = rng.int(0, 20);
  const shops = blocksOf(tiles, 'S').map(plotOf).flatMap(shopsIn);
  shops.forEach((plot, index) => drawShop(pen, plot, theme, firstShop + index, rng));
  for (const block of blocksOf(tiles, 'A')) drawHouse(pen, plotOf(block), theme, rng);
  for (const block of blocksOf(tiles, 'C', 2, 1)) drawContainer(pen, plotOf(block), rng);
}

/** Fills the apron with trees, or at the docks with cargo, so that the lot has a horizon. */
function drawSurroundings(pen: Pen, site: Site, theme: Theme, rng: Rng): void {
  for (const tile of sceneryTiles(site, ':T*A,LUbSC')) {
    if (isOnMap(site, tile)) continue;
    const paved = ',LUbSC'.includes(site.tiles.markAt(tile.column, tile.row));
    const onGrid = (tile.column + tile.row) % 2 === 0;
    const { x, y } = middleOf(tile);
    if (site.lot.district === 'harbour') {
      if (rng.chance(0.6)) drawContainer(pen, plotOf({ ...tile, columns: 1, rows: 1 }), rng);
    } else if (paved && onGrid && tile.row % 2 === 0) {
      placed(pen, { x, y }, () => drawTree(pen, theme, rng));
    } else if (!paved && rng.chance(onGrid ? 0.7 : 0.15)) {
      const spot = { x: x + rng.range(-0.6, 0.6), y: y + rng.range(-0.6, 0.6) };
      placed(pen, spot, () => drawTree(pen, theme, rng));
    }
  }
}

export function drawScenery(pen: Pen, site: Site): void {
  const theme = THEMES[site.lot.district];
  const rng = createRng(site.lot.map.length + site.parked.length);
  const stamp = (tiles: Tile[], paint: () => void): void => {
    for (const tile of tiles) placed(pen, middleOf(tile), paint);
  };
  const { find } = site.tiles;
  drawGround(pen, site, rng);
  site.parked.forEach((car, index) => drawCar(pen, car, liveryOf(car.model, index)));
  for (const barrier of site.barriers) placed(pen, barrier, () => drawBarrier(pen, barrier.length));
  stamp(find('O'), () => drawBarrel(pen));
  stamp(find('B'), () => drawBoat(pen, rng));
  stamp(find('b'), () => drawBench(pen));
  stamp(find('*'), () => drawFlowers(pen, rng));
  drawBuildings(pen, site, theme, rng);
  stamp(find('U'), () => drawParasol(pen, rng));
  stamp(find('L'), () => drawLamp(pen));
  stamp(find('T'), () => drawTree(pen, theme, rng));
  drawSurroundings(pen, site, theme, rng);
}
