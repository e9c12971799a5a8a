import type { Vec } from '@playloft/engine/rules';
import { line, type Sound, sounds, xy } from '@playloft/engine/stage';
import { drawRain } from '../../kits/sports/view/weather';
import { t } from '../messages';
import { type Cue, STREET, WIDTH } from '../state';
import { cameraFor, type HouseStage, spotOf } from './layout';
import type { Splashes } from './scene';

const PLIP: Sound = { frequency: 620, volume: 0.22, release: 0.05, slide: 14 };
const HISS: Sound = { frequency: 900, volume: 0.35, release: 0.25, noise: 8, muffle: 5000 };
/** A whole stream would be one roar, so only a drop now and then is heard. */
const PATTER_MS = 55;

export function createFeedback(stage: HouseStage, splashes: Splashes): (cue: Cue) => void {
  const { effects } = stage;
  let patteredMs = 0;

  function patter(sound: Sound, flourish?: () => void): void {
    if (stage.timeMs - patteredMs < PATTER_MS) return;
    patteredMs = stage.timeMs;
    stage.sound(sound);
    flourish?.();
  }

  function reactAt(spot: Vec, cue: Cue & { cell: number }): void {
    if (cue.kind === 'doused') {
      effects.burst(spot, {
        colors: ['#ffffff', '#c8d8f0'],
        form: 'puff',
        size: 10,
        count: 7,
        reach: cue.breed === 'boiler' ? 80 : 30,
        fall: -30,
      });
      if (cue.breed === 'boiler' || cue.breed === 'chief') effects.shake(6);
      if (cue.count % 5 === 0)
        effects.shout(t('{count} put out!', { count: cue.count }), { size: 28 });
      stage.sound(HISS, { step: Math.min(10, cue.count) });
    } else if (cue.kind === 'filled') {
      effects.float(spot, '+1', { color: '#9be4ff' });
      stage.sound(sounds.coin);
    } else if (cue.kind === 'sprinkled' || cue.kind === 'piped') {
      const corners = [xy(0, 0), xy(WIDTH, STREET)].map((corner) =>
        cameraFor(stage.size).toStage(corner),
      );
      const ends = corners.map(({ x, y }) =>
        cue.kind === 'piped' ? xy(spot.x, y) : xy(x, spot.y),
      );
      patter(PLIP, () =>
        effects.play(140, (pen, share) => line(pen, ends, '#bff0ff', 5 * (1 - share))),
      );
    } else {
      if (cue.kind === 'splashed') splashes.set(cue.cell, stage.timeMs);
      patter(cue.kind === 'clanged' ? sounds.clack : PLIP);
    }
  }

  return (cue) => {
    if ('cell' in cue) reactAt(cameraFor(stage.size).toStage(spotOf(cue.cell)), cue);
    else if (cue.kind === 'spurt') patter(sounds.tap);
    else if (cue.kind === 'stepped') stage.sound(sounds.place);
    else if (cue.kind === 'cleared') effects.shout(t('All out!'));
    else {
      effects.play(1400, (pen) => drawRain(pen, stage.size, stage.timeMs));
      effects.shout(t('Saved by the rain!'), { size: 30 });
      stage.sound(sounds.cheer);
    }
  };
}
