import { at, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  easeIn,
  formatScore,
  placed,
  type Sound,
  sounds,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { reefOf } from '../levels';
import { t } from '../messages';
import type { Cue } from '../state';
import { drawArm, SKINS } from './creatures';
import { drawPearl, HUES } from './pearls';
import { armButtonOf, type ReefStage } from './scene';

const BLOOP: Sound = { frequency: 260, volume: 0.35, release: 0.1, slide: 7 };
const CLICK: Sound = { frequency: 1700, volume: 0.25, wave: 'triangle', release: 0.03 };
const SPARKLE: Sound = { frequency: 587, volume: 0.4, release: 0.3, jump: 293, jumpAfter: 0.05 };
const SUCKER: Sound = { frequency: 620, volume: 0.5, release: 0.12, slide: -8, noise: 0.3 };
const PLUCK_MS = 380;

function reachFor(stage: ReefStage, camera: Camera, place: Vec, hue: number): void {
  const { seat } = reefOf(stage.state.level);
  stage.effects.play(PLUCK_MS, (pen, share) => {
    const reach = vec.scale(vec.subtract(place, seat), 1 - 0.8 * easeIn(share));
    const points = range(15).map((joint) => {
      const sway = 0.05 * Math.sin((joint / 14) * TAU + 6 * share) * thereAndBack(joint / 14);
      return vec.add(
        vec.add(seat, vec.scale(reach, 0.15 + (0.85 * joint) / 14)),
        xy(-reach.y * sway, reach.x * sway),
      );
    });
    camera.look(pen, () => {
      drawArm(pen, points, SKINS[stage.state.octopus] ?? INK, 20);
      placed(pen, vec.add(seat, reach), () => drawPearl(pen, hue));
    });
  });
}

export function react(stage: ReefStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  const spot = camera.toStage('at' in cue ? cue.at : reefOf(stage.state.level).seat);
  switch (cue.kind) {
    case 'shot':
      return stage.sound(BLOOP);
    case 'swapped':
      return stage.sound(sounds.tap);
    case 'joined':
      return stage.sound(CLICK);
    case 'charged':
      effects.ring(armButtonOf(stage.size), { color: '#ffe14d', radius: 56 });
      stage.announce(t('The arm is ready'));
      return stage.sound(sounds.coin, { delayMs: 200 });
    case 'plucked':
      reachFor(stage, camera, cue.at, cue.hue);
      return stage.sound(SUCKER);
    case 'ebb':
      effects.shout(t('Ebb tide!'), { color: '#bff2ff', y: 90, size: 30 });
      return stage.sound(sounds.whoosh);
    case 'burst':
      effects.ring(spot, { color: '#ffffff', radius: 80 });
      effects.shake(7);
      stage.rumble(0.7, 140);
      return stage.sound(sounds.crash);
    case 'matched':
      for (const pearl of cue.pearls) {
        const place = camera.toStage(pearl);
        effects.play(150, (pen, share) =>
          placed(
            pen,
            { ...place, scale: camera.zoom * (1 + 0.5 * share), opacity: 1 - share },
            () => drawPearl(pen, pearl.hue),
          ),
        );
        effects.burst(place, {
          colors: [at(HUES, pearl.hue), '#ffffff'],
          count: 6,
          reach: 36,
          fall: -26,
        });
      }
      effects.float(spot, formatScore(cue.points), {
        color: '#fff3b0',
        size: 16 + 3 * Math.min(cue.cascade, 4),
      });
      if (cue.cascade > 1)
        effects.shout(t('Cascade ×{count}', { count: cue.cascade }), {
          color: '#ffe14d',
          y: 90,
          size: 28,
        });
      return stage.sound(SPARKLE, { step: Math.min(2 * cue.cascade - 2, 10) });
    case 'cleared':
      return effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 28 });
  }
}
