/** Bombs about to land, and the dark of the last garden. Both are in the garden's own units. */
import { vec, type Vec } from '@playloft/engine/rules';
import { box, disc, inset, type Pen, radial, rect, sphere } from '@playloft/engine/stage';
import { BLAST_RADIUS, LOB_TICKS } from '../harm';
import { GRID } from '../maze';
import type { Bomb } from '../state';
import { TILE } from './garden';

export function drawBomb(pen: Pen, bomb: Bomb): void {
  const spot = vec.scale(bomb, TILE);
  const left = Math.min(1, bomb.fuseTicks / LOB_TICKS);
  disc(pen, spot, BLAST_RADIUS * TILE, {
    fill: '#ff2e4d28',
    stroke: '#ff2e4d',
    width: 5,
    dash: [16, 12],
  });
  disc(pen, spot, BLAST_RADIUS * TILE * (1 - left), '#ff2e4d40');
  sphere(pen, spot, 13 + 22 * left * left, '#4a4066');
}

export function drawNight(pen: Pen, lamp: Vec): void {
  const field = inset(rect(0, 0, GRID.columns * TILE, GRID.rows * TILE), -7);
  box(pen, field, 14, radial(pen, lamp, 5 * TILE, [[0.45, '#0c0a3000'], '#0c0a30c8']));
}
