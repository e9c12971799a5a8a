/** The levels as stops along a winding path. */
import type { Game } from '../../stage';
import { div, element } from '../dom';

const WIDTH = 300;
const STOP_GAP = 62;
const SHARPNESS = 2;

export function levelMap(
  paint: NonNullable<Game['map']>,
  tiles: readonly HTMLElement[],
): HTMLElement {
  const size = { width: WIDTH, height: STOP_GAP * (tiles.length + 0.6) };
  const stops = tiles.map((tile, index) => {
    const stop = { x: WIDTH * (0.5 - 0.31 * Math.cos(index * 0.9)), y: STOP_GAP * (index + 0.8) };
    tile.style.left = `${(100 * stop.x) / size.width}%`;
    tile.style.top = `${(100 * stop.y) / size.height}%`;
    return stop;
  });
  const canvas = element('canvas', {
    width: SHARPNESS * size.width,
    height: SHARPNESS * size.height,
  });
  const pen = canvas.getContext('2d');
  pen?.scale(SHARPNESS, SHARPNESS);
  if (pen) paint(pen, size, stops);
  return div('player-map', canvas, ...tiles);
}
