/** The light and sound of a clearing. */
import { at, vec } from '@playloft/engine/rules';
import { easeIn, easeOut, fade, glow, type Grid, line, rays, sounds } from '@playloft/engine/stage';
import type { Blast } from '../blasts';
import { t } from '../messages';
import type { Clearing } from '../rules';
import { CELL, JEWELS, PALETTE } from './art';
import { type GemStage, stampGem } from './board';

const PRAISE: Partial<Record<number, string>> = {
  3: t('Shiny!'),
  5: t('Dazzling!'),
  7: t('Priceless!'),
};

function flash({ effects }: GemStage, grid: Grid, { place, power, reach }: Blast): void {
  const centre = grid.centre(place);
  const radius = grid.cellSize * Math.sqrt(reach.length);
  effects.play(520, (pen, share) => {
    glow(pen, centre, radius * (0.6 + share), '#fff6c4', 1 - share);
    if (power !== 'prism' && power !== 'bomb') return;
    rays(pen, centre, 2 * radius * easeOut(share), fade(PALETTE.gold, 0.7 * (1 - share)), 14);
  });
  effects.burst(centre, {
    colors: JEWELS.map(({ color }) => color),
    form: 'spark',
    count: 18,
    size: 8,
    reach: 1.4 * radius,
  });
  if (power === 'bomb') {
    for (const delayMs of [0, 110]) effects.ring(centre, { color: PALETTE.gold, radius, delayMs });
    return;
  }
  const ends = power === 'prism' ? reach : [at(reach, 0), at(reach, reach.length - 1)];
  const width = power === 'prism' ? 9 : grid.cellSize * 1.1;
  effects.play(480, (pen, share) => {
    for (const end of ends)
      line(
        pen,
        [centre, vec.mix(centre, grid.centre(end), Math.min(1, share * 4))],
        fade('#fff6c4', 0.9 * (1 - share)),
        width * (1 - share),
      );
  });
}

export function celebrate(
  stage: GemStage,
  grid: Grid,
  { gems, blasts, cracked, depth, points }: Clearing,
): void {
  const { effects } = stage;
  effects.play(190, (pen, share) => {
    for (const gem of gems)
      stampGem(stage, pen, gem, {
        ...grid.centre(gem.place),
        angle: share,
        scale: (grid.cellSize / CELL.width) * (1 - easeIn(share)),
      });
  });
  for (const { place, color } of gems) {
    effects.burst(grid.centre(place), {
      colors: [JEWELS[color]?.color ?? '#ffffff', '#ffffff'],
      form: 'shard',
      count: gems.length > 12 ? 3 : 8,
      size: 7,
      reach: 60 + 8 * Math.min(depth, 6),
      fall: 50,
    });
  }
  for (const { place, what } of cracked)
    effects.burst(grid.centre(place), {
      colors: [PALETTE[what]],
      form: 'shard',
      count: 5,
      size: 7,
      fall: 80,
    });
  for (const blast of blasts) flash(stage, grid, blast);
  if (blasts.length > 0) {
    stage.rumble(0.5, 120);
    effects.shake(Math.min(10, 3 + 2 * blasts.length));
    stage.sound(sounds.crash, { volume: 0.5 });
  }
  stage.sound(sounds.note, { step: depth - 1 });
  const praise = PRAISE[depth];
  if (praise) effects.shout(praise);
  if (gems[1])
    effects.float(grid.centre(gems[1].place), `+${points}`, { size: 22 + 3 * Math.min(depth, 6) });
}
