import { type Camera, darken, formatScore, type Sound, sounds } from '@playloft/engine/stage';
import { POUCH } from '../bugs';
import { BLAST_RADIUS } from '../damage';
import { t } from '../messages';
import type { Cue, Material } from '../state';
import { BUG_COLORS } from './bug-art';
import { MATERIAL_COLORS, SLUG_COLORS } from './fort-art';
import type { SiegeStage } from './layout';

export const CREAK: Sound = {
  frequency: 130,
  volume: 0.15,
  wave: 'saw',
  release: 0.05,
  muffle: 900,
};
const TWANG: Sound = { frequency: 150, volume: 0.5, wave: 'triangle', release: 0.22, slide: 3 };
const SQUELCH: Sound = { frequency: 330, volume: 0.5, release: 0.18, slide: 4, noise: 0.4 };
const BREAKS: Record<Material, Sound> = {
  wood: { frequency: 210, volume: 0.4, wave: 'saw', release: 0.09, noise: 2, muffle: 1800 },
  ice: { frequency: 1900, volume: 0.25, release: 0.16, jump: 700, jumpAfter: 0.04, noise: 0.5 },
  mushroom: SQUELCH,
  stone: { frequency: 85, volume: 0.55, release: 0.22, noise: 3, muffle: 700 },
};
const LOUD_SPEED = 130;

export function react(stage: SiegeStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  const spot = camera.toStage('at' in cue ? cue.at : POUCH);
  const puff = (count: number): void =>
    effects.burst(spot, { colors: ['#ffffff', '#f1e6d0'], form: 'puff', count, reach: 26 });
  switch (cue.kind) {
    case 'launched':
      return stage.sound(TWANG);
    case 'trick':
      effects.ring(spot, { color: BUG_COLORS[cue.bug], radius: 40 });
      return stage.sound(sounds.whoosh);
    case 'knock':
      if (cue.speed > 3 * LOUD_SPEED) puff(4);
      if (cue.speed > LOUD_SPEED)
        stage.sound(sounds.thud, { volume: Math.min(1, cue.speed / 700) });
      return;
    case 'mended':
      return effects.ring(spot, { color: '#7dffb0', radius: 26 });
    case 'left':
      return puff(6);
    case 'broke': {
      const color = MATERIAL_COLORS[cue.material];
      effects.burst(spot, {
        colors: [color, darken(color, 0.3)],
        form: 'shard',
        count: 10,
        reach: 55,
        fall: 70,
      });
      effects.shake(2);
      return stage.sound(BREAKS[cue.material]);
    }
    case 'routed':
      puff(8);
      effects.burst(spot, { colors: [SLUG_COLORS[cue.rank]], count: 14, reach: 70, fall: 60 });
      effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 24 });
      if (cue.streak > 1) effects.shout(t('{count} at a blow!', { count: cue.streak }), { y: 90 });
      return stage.sound(SQUELCH, { step: cue.streak });
    case 'blast':
      effects.ring(spot, { color: '#fff3b0', radius: BLAST_RADIUS * camera.zoom });
      effects.burst(spot, {
        colors: ['#ffd23f', '#ff7b2e', '#fff'],
        form: 'puff',
        count: 22,
        size: 18,
        reach: 85 * camera.zoom,
      });
      effects.shake(10);
      stage.rumble(1, 200);
      return stage.sound(sounds.crash);
    case 'cleared':
      return effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 28 });
  }
}
