import { at, PI } from '@playloft/engine/rules';
import { type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import { cameraFor, type CaveStage } from './layout';
import { TINTS } from './stones';

const CHIME: Sound = { frequency: 700, volume: 0.45, wave: 'triangle', release: 0.25 };
const BOING: Sound = { frequency: 210, volume: 0.6, release: 0.12, slide: 6 };
const ZAP: Sound = { frequency: 1300, volume: 0.15, wave: 'saw', release: 0.08, slide: -18 };
const SPLASH: Sound = { frequency: 260, volume: 0.6, release: 0.4, noise: 5, muffle: 1400 };
const CALLS = {
  wide: t('Wide wings'),
  multi: t('More pearls'),
  laser: t('Lasers'),
  fire: t('Fireball'),
  web: t('Stuck!'),
};

export function react(stage: CaveStage, cue: Cue): void {
  const { effects } = stage;
  if (!('at' in cue))
    return stage.sound({ served: BOING, rebounded: sounds.tap, fired: ZAP }[cue.kind]);
  const spot = cameraFor(stage.size).toStage(cue.at);
  switch (cue.kind) {
    case 'batted':
      effects.ring(spot, { radius: 20 });
      if (cue.isEdge) effects.float(spot, t('Close one!'), { size: 14 });
      return stage.sound(BOING);
    case 'broke':
      effects.burst(spot, {
        colors: [at(TINTS, cue.tint), '#ffffff'],
        form: 'shard',
        count: 9,
        reach: 44,
        fall: 40,
      });
      if (cue.combo > 2) effects.float(spot, `+${cue.points}`, { size: 11 + cue.combo });
      return stage.sound(CHIME, { step: cue.combo });
    case 'chipped':
      effects.burst(spot, { colors: ['#dfe4ff'], form: 'spark', count: 4, reach: 22 });
      return stage.sound(sounds.clack);
    case 'cut':
      if (cue.count >= 5)
        effects.shout(t('{count} cut loose!', { count: cue.count }), { size: 32 });
      effects.shake(Math.min(8, cue.count));
      return stage.sound(sounds.whoosh);
    case 'caught':
      effects.burst(spot, { colors: ['#ffe14d'], form: 'spark', count: 5, reach: 30 });
      if (cue.thing !== 'gem') effects.float(spot, CALLS[cue.thing], { size: 18 });
      return stage.sound(cue.thing === 'web' ? sounds.nudge : sounds.coin);
    case 'missed':
      effects.burst(spot, {
        colors: ['#bff6ff', '#ffffff'],
        angle: -PI / 2,
        spread: 1.4,
        reach: 80,
        fall: 70,
      });
      stage.rumble(0.6, 200);
      return stage.sound(SPLASH);
    default:
      effects.burst(spot, { colors: ['#ff8a1f', '#ffe14d'], form: 'puff', size: 12, reach: 60 });
      effects.shake(6);
      if (cue.kind === 'stung' && cue.isBeaten) effects.shout(t('Shoo, spider!'));
      return stage.sound(cue.kind === 'blast' ? sounds.crash : sounds.thud);
  }
}
