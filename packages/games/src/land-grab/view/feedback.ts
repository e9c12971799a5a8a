import { at, range, vec, type Vec } from '@playloft/engine/rules';
import { easeIn, placed, type Sound, sounds, thereAndBack, xy } from '@playloft/engine/stage';
import { MOST_FUEL } from '../land';
import { t } from '../messages';
import { NAMES } from '../meta';
import type { Cue } from '../state';
import { drawCrop } from './crops';
import { COLORS, drawDriving } from './farmers';
import { spotOf } from './ground';
import { cameraFor, type FarmStage, whereIs } from './scene';

const SPROUT: Sound = { frequency: 392, volume: 0.32, wave: 'triangle', release: 0.14, slide: 2 };
const REAP: Sound = { frequency: 520, volume: 0.16, release: 0.06, noise: 1.5 };
const SPLUTTER: Sound = {
  frequency: 110,
  volume: 0.6,
  wave: 'saw',
  sustain: 0.2,
  release: 0.3,
  slide: -0.3,
  noise: 0.9,
  muffle: 700,
};

export function react(stage: FarmStage, cue: Cue): void {
  const { effects, state } = stage;
  const her = (): Vec => whereIs(at(state.farmers, 0));
  const onStage = (place: Vec): Vec => cameraFor(stage.size, her()).toStage(place);
  const above = (cell: number, height: number): Vec =>
    vec.add(onStage(spotOf(cell)), xy(0, -height));
  if (cue.kind === 'close-call')
    return effects.float(above(cue.cell, 64), t('Close call!'), { color: '#9ff0ff', size: 18 });
  const { name, fuel } = at(state.farmers, cue.seat);
  const colors = [COLORS[name], '#ffffff'];

  if (cue.kind === 'stalled') {
    for (const cell of cue.furrow.slice(-24))
      effects.burst(above(cell, 0), { colors: ['#7a4a26', COLORS[name]], count: 3, reach: 26 });
    effects.play(900, (pen, share) =>
      placed(
        pen,
        { ...above(cue.cell, 90 * thereAndBack(share)), opacity: 1 - easeIn(share) },
        () => drawDriving(pen, name, share * 12),
      ),
    );
    if (cue.seat !== 0 && cue.by !== 0) return;
    effects.shout(
      cue.seat === 0 ? t('Your furrow was cut!') : t('{name} is out!', { name: NAMES[name] }),
      { color: cue.seat === 0 ? '#ff8a8a' : '#ffe14d', size: 28 },
    );
    effects.shake(7);
    stage.rumble(0.8, 200);
    return stage.sound(cue.seat === 0 ? SPLUTTER : sounds.cheer);
  }
  if (cue.seat !== 0) return;

  if (cue.kind === 'harvested') {
    for (const cell of cue.cells) {
      effects.play(380, (pen, share) => {
        const { x, y } = onStage(vec.mix(spotOf(cell), her(), share));
        placed(pen, { x, y: y - 40 * thereAndBack(share), scale: 1 - share / 2 }, () =>
          drawCrop(pen, name, 'ripe'),
        );
      });
    }
    stage.sound(REAP, { step: (8 * fuel) / MOST_FUEL });
  } else if (cue.kind === 'scattered') {
    effects.burst(above(cue.cell, 0), { colors, count: 40, reach: 130 });
    stage.sound(sounds.coin);
  } else {
    const words =
      cue.ripeStolen > 2
        ? t('Ripe pickings! +{points}', { points: cue.points * state.worth })
        : `+${cue.points * state.worth}`;
    effects.float(above(cue.cell, 34), words, { size: Math.min(28, 17 + cue.cells / 6) });
    effects.burst(above(cue.cell, 0), { colors, count: 12, reach: 60 });
    for (const step of range(Math.min(9, 1 + Math.floor(cue.cells / 7))))
      stage.sound(SPROUT, { step, delayMs: 45 * step });
  }
}
