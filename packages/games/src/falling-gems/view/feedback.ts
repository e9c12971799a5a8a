import { at, vec } from '@playloft/engine/rules';
import {
  centreOf,
  disc,
  easeInOut,
  glow,
  type Sound,
  sounds,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import { colorOf } from './gems';
import { type DuelStage, layoutFor, spotIn } from './layout';

const CLINK: Sound = { frequency: 1480, volume: 0.22, wave: 'triangle', release: 0.06 };
const SHATTER: Sound = { frequency: 523, volume: 0.5, release: 0.4, jump: 261, jumpAfter: 0.06 };
const CRACK: Sound = {
  frequency: 240,
  volume: 0.35,
  wave: 'saw',
  release: 0.08,
  noise: 3,
  muffle: 2200,
};
const ROCKFALL: Sound = {
  frequency: 60,
  volume: 0.7,
  wave: 'saw',
  sustain: 0.12,
  release: 0.3,
  noise: 2,
  muffle: 500,
};

export function react(stage: DuelStage, cue: Cue): void {
  const { effects } = stage;
  const layout = layoutFor(stage.size);
  const isHers = cue.side === 0;
  const volume = isHers ? 1 : 0.35;
  const well = at(layout.wells, cue.side);
  const unit = well.width / 240;

  if (cue.kind === 'pelted') {
    if (isHers) effects.after(150, () => effects.shake(Math.min(10, 2 + cue.geodes)));
    if (isHers) stage.rumble(Math.min(1, cue.geodes / 8), 200);
    return stage.sound(ROCKFALL, { volume, delayMs: 150 });
  }
  if (cue.kind !== 'popped') {
    if (cue.kind === 'swept' && isHers) effects.shout(t('Clean sweep!'), { color: '#ffe14d' });
    return isHers ? stage.sound(cue.kind === 'swept' ? sounds.cheer : CLINK) : undefined;
  }

  const spots = cue.gems.map(({ cell }) => spotIn(layout, cue.side, cell));
  const middle = vec.scale(spots.reduce(vec.add), 1 / spots.length);
  cue.gems.forEach(({ gem }, index) =>
    effects.burst(at(spots, index), {
      colors: [colorOf(gem), '#ffffff'],
      form: 'shard',
      count: isHers ? 6 : 3,
      reach: 55 * unit,
      size: 7 * unit,
      fall: 40,
    }),
  );
  for (const cell of cue.cracked)
    effects.burst(spotIn(layout, cue.side, cell), {
      colors: ['#9c8f96'],
      form: 'puff',
      count: 4,
      reach: 26 * unit,
    });
  stage.sound(SHATTER, { step: 2 * (cue.chain - 1), volume });
  if (cue.cracked.length > 0) stage.sound(CRACK, { volume });

  const target = at(layout.wells, cue.sent > 0 ? 1 - cue.side : cue.side);
  effects.play(420, (pen, share) => {
    const spot = vec.add(
      vec.mix(middle, xy(centreOf(target).x, target.y - 17), easeInOut(share)),
      xy(0, -50 * thereAndBack(share)),
    );
    glow(pen, spot, 20 + 5 * cue.chain, '#ff9a2a', 0.9);
    disc(pen, spot, 4 + cue.chain, '#fff6c9');
  });
  const spot = xy(vec.mix(middle, centreOf(well), 0.5).x, middle.y);
  if (cue.chain > 1)
    effects.float(vec.add(spot, xy(0, -28)), t('Chain {chain}!', { chain: cue.chain }), {
      color: '#ffe14d',
      size: (22 + 3 * cue.chain) * Math.max(0.55, unit),
    });
  if (!isHers) return;
  effects.float(spot, cue.parried > 1 ? t('Parried!') : `+${cue.points * stage.state.worth}`, {
    size: 18,
  });
  if (cue.chain > 2) effects.shake(cue.chain);
}
