import { vec } from '@playloft/engine/rules';
import { type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue } from '../state';
import type { TankStage } from './controls';
import { cameraFor, PERK_ART, TILE } from './garden';

const POP: Sound = { frequency: 260, wave: 'triangle', release: 0.08, slide: -5, noise: 0.8 };
export function react(stage: TankStage, cue: Cue): void {
  const { effects } = stage;
  if (cue.kind === 'chose') {
    stage.sound(sounds.coin);
    return effects.shout(PERK_ART[cue.perk].name, { size: 30 });
  }
  if (cue.kind === 'cleared') return stage.sound(sounds.cheer, { volume: 0.5 });
  const spot = cameraFor(stage.size).toStage(vec.scale(cue.at, TILE));
  if (cue.kind === 'blasted' || cue.kind === 'mended') {
    const isBlast = cue.kind === 'blasted';
    effects.burst(spot, {
      colors: isBlast ? ['#fff3d9', '#ffb02e'] : ['#7dffb0'],
      form: 'puff',
      count: 12,
      reach: 44,
      fall: 0,
    });
    return stage.sound(isBlast ? sounds.crash : sounds.note, { volume: 0.4 });
  }
  if (cue.kind === 'glanced') {
    effects.ring(spot, { color: '#ffffff', radius: 24 });
    return stage.sound(sounds.clack);
  }
  if (cue.kind !== 'hit') {
    const color =
      cue.kind === 'splintered' ? '#d9a05a' : cue.kind === 'fired' ? '#ffffff' : '#5fc060';
    effects.burst(spot, {
      colors: [color],
      form: cue.kind === 'fired' ? 'puff' : 'shard',
      count: cue.kind === 'splintered' ? 14 : 4,
      reach: 22,
      fall: 0,
    });
    return stage.sound(
      cue.kind === 'fired' ? POP : cue.kind === 'bounced' ? sounds.bounce : sounds.thud,
      { volume: 0.5 },
    );
  }
  effects.burst(spot, {
    colors: ['#ffd23f', '#ff7a1f', '#ffffff'],
    form: 'spark',
    count: cue.isOut ? 26 : 9,
    reach: cue.isOut ? 70 : 34,
    fall: 0,
  });
  if (cue.points > 0)
    effects.float(
      spot,
      cue.bounced > 0 ? t('Bank +{points}', { points: cue.points }) : `+${cue.points}`,
      { color: '#fff27a' },
    );
  if (!cue.isFoe) stage.rumble(0.8, 160);
  effects.shake(cue.isFoe ? 3 : 8);
  stage.sound(cue.isOut || !cue.isFoe ? sounds.crash : sounds.clack, { volume: 0.6 });
}
