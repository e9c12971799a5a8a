import { range, vec, type Vec } from '@playloft/engine/rules';
import { line, type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import { RADII } from '../throws';
import { FRUITS } from './fruit';
import { type BeachStage, spotOf } from './layout';

const SLICE: Sound = {
  frequency: 480,
  volume: 0.55,
  release: 0.13,
  slide: -4,
  noise: 2.5,
  muffle: 3200,
};
const TOSS: Sound = { frequency: 140, volume: 0.3, release: 0.1, slide: 5 };
const FIZZ: Sound = { frequency: 1800, volume: 0.25, sustain: 0.4, release: 0.3, noise: 9 };

function splash(
  { effects }: BeachStage,
  spot: Vec,
  { fruit, cuts, angle, points }: Cue & { kind: 'cut' },
): void {
  const { flesh, pith } = FRUITS[fruit];
  const reach = vec.fromAngle(angle, 2 * RADII[fruit]);
  effects.play(200, (pen, share) =>
    line(pen, [vec.subtract(spot, reach), vec.add(spot, reach)], '#ffffff', 6 * (1 - share)),
  );
  effects.burst(spot, {
    colors: [flesh, flesh, pith],
    count: cuts === 1 ? 16 : 8,
    size: 4.5,
    reach: 80,
    fall: 70,
  });
  if (cuts > 1) effects.float(spot, `+${points}`, { size: 16, color: '#ffe14d' });
}

export function react(stage: BeachStage, cue: Cue): void {
  const { effects, size } = stage;
  if (cue.kind === 'thrown') return stage.sound(cue.isCracker ? FIZZ : TOSS);
  if (cue.kind === 'combo') {
    effects.shout(t('Combo of {count}! +{points}', { count: cue.count, points: cue.points }), {
      size: 28,
      y: 84,
    });
    return range(cue.count).forEach((step) =>
      stage.sound(sounds.note, { step, delayMs: 45 * step }),
    );
  }
  const spot = spotOf(size, cue.at);
  if (cue.kind === 'cut') {
    splash(stage, spot, cue);
    if (cue.fruit === 'giant') effects.shake(6);
    return stage.sound(SLICE, { step: cue.combo + 2 * cue.cuts });
  }
  if (cue.kind === 'knocked') {
    effects.burst(spot, { colors: ['#fff8ea'], form: 'shard', count: 6 });
    return stage.sound(sounds.clack);
  }
  stage.rumble(0.7, 200);
  if (cue.kind === 'dropped') {
    effects.float(spot, t('Dropped!'), { color: '#ff8f9a', size: 20 });
    return stage.sound(sounds.thud);
  }
  effects.burst(spot, {
    colors: ['#ff3a2a', '#ffe14d', '#ffffff'],
    form: 'spark',
    count: 40,
    reach: 220,
  });
  effects.ring(spot, { radius: 180 });
  effects.shake(12);
  stage.sound(sounds.crash);
}
