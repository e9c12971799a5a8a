import { type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  easeOut,
  formatScore,
  placed,
  type Sound,
  sounds,
  xy,
} from '@playloft/engine/stage';
import { t } from '../messages';
import { type Cue, dumplingOf } from '../state';
import { type MarketStage, sagging } from './handles';
import { drawDumpling, drawRope } from './props';

const SNIP: Sound = {
  frequency: 1500,
  volume: 0.3,
  wave: 'triangle',
  release: 0.05,
  noise: 3,
  slide: -6,
};
const CHIME: Sound = { frequency: 880, volume: 0.35, release: 0.4, jump: 440, jumpAfter: 0.06 };
const TAIKO: Sound = { frequency: 110, volume: 0.7, release: 0.25, slide: -0.2 };
const GULP: Sound = { frequency: 420, volume: 0.5, release: 0.13, slide: -4 };
const RECOIL_MS = 380;

/** Both halves of a cut rope curl up and fade. */
function recoil(stage: MarketStage, camera: Camera, from: Vec, to: Vec): void {
  const half = vec.scale(vec.subtract(to, from), 0.5);
  const stub = (root: Vec, way: number, share: number): Vec[] => {
    const tip = vec.add(root, vec.scale(half, way * (1 - easeOut(share))));
    return sagging(root, vec.add(tip, xy(0, 24 * share)), vec.length(half) * (1 - share));
  };
  stage.effects.play(RECOIL_MS, (pen, share) =>
    camera.look(pen, () =>
      placed(pen, { opacity: 1 - share }, () => {
        drawRope(pen, stub(from, 1, share));
        drawRope(pen, stub(dumplingOf(stage.state), -1, share));
      }),
    ),
  );
}

export function react(stage: MarketStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  const spot = camera.toStage(cue.at);
  switch (cue.kind) {
    case 'cut':
      recoil(stage, camera, cue.from, cue.at);
      stage.announce(t('The rope is cut'));
      return stage.sound(SNIP);
    case 'tied':
    case 'hoisted':
      effects.ring(spot, { color: '#7dffd4', radius: 34 });
      return stage.sound(sounds.clack);
    case 'poured':
      effects.burst(spot, { colors: ['#bfe9ff', '#ffffff'], count: 10, reach: 40 });
      return stage.sound(sounds.pop);
    case 'caught':
      return stage.sound(sounds.clack);
    case 'tossed':
      effects.burst(spot, { colors: ['#ffd23f', '#ff7b2e'], form: 'spark', count: 12, reach: 50 });
      return stage.sound(sounds.whoosh);
    case 'wrapped':
      return stage.sound(sounds.bounce);
    case 'popped':
      effects.burst(spot, { colors: ['#e4faff', '#d9b8ff'], count: 12, reach: 50 });
      return stage.sound(sounds.pop);
    case 'puffed':
      effects.burst(spot, {
        colors: ['#ffffff90'],
        form: 'puff',
        count: 9,
        reach: 150,
        angle: cue.angle,
        spread: 0.7,
      });
      return stage.sound(sounds.whoosh);
    case 'drummed':
      effects.ring(spot, { color: '#ffd23f', radius: 44 });
      return stage.sound(TAIKO);
    case 'pricked':
      effects.burst(spot, { colors: ['#fff0d2', '#e9a45c'], form: 'shard', count: 16, fall: 120 });
      effects.shake(6);
      return stage.sound(sounds.thud);
    case 'star':
      effects.burst(spot, { colors: ['#ffd23f', '#ffffff'], form: 'spark', count: 12, reach: 46 });
      return stage.sound(CHIME, { step: 2 * cue.count - 2 });
    case 'eaten': {
      const mouth = camera.toStage(stage.state.mouth);
      effects.play(140, (pen, share) =>
        placed(
          pen,
          { ...vec.mix(spot, mouth, share), scale: camera.zoom * (1 - 0.7 * share) },
          () => drawDumpling(pen),
        ),
      );
      effects.float(spot, formatScore(cue.points), { color: '#ffe14d', size: 26 });
      return stage.sound(GULP);
    }
  }
}
