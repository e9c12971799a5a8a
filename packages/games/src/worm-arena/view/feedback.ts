import { at, vec, type Vec } from '@playloft/engine/rules';
import { easeIn, placed, polygon, type Sound, sounds } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue, Snack } from '../state';
import { drawMoth } from './notions';
import { cameraFor, drawSnack, type QuiltStage } from './scene';
import { nameOf, stripesOf } from './wool';

const NIBBLE: Sound = { frequency: 440, volume: 0.22, wave: 'triangle', release: 0.06, slide: 3 };
const CINCH: Sound = {
  frequency: 260,
  volume: 0.5,
  wave: 'triangle',
  sustain: 0.08,
  release: 0.2,
  slide: 6,
};
const RIP: Sound = {
  frequency: 620,
  volume: 0.5,
  wave: 'saw',
  sustain: 0.12,
  release: 0.2,
  slide: -2.5,
  noise: 1.2,
  muffle: 2400,
};
const SNIP: Sound = { frequency: 2100, volume: 0.4, release: 0.05, noise: 3 };
/** Bites closer together than this climb a scale. */
const STREAK_MS = 600;

export function createFeedback(stage: QuiltStage): (cue: Cue) => void {
  const { effects } = stage;
  const spotOf = (place: Vec): Vec => cameraFor(stage).toStage(place);
  let streak = 0;
  let ateMs = 0;

  function swallow(from: Vec, durationMs: number, paint: Parameters<typeof effects.play>[1]): void {
    effects.play(durationMs, (pen, share) => {
      const spot = spotOf(vec.mix(from, at(stage.state.worms, 0), easeIn(share)));
      placed(pen, { ...spot, scale: 1 - 0.6 * share }, () => paint(pen, share));
    });
  }
  const swallowSnack = (snack: Snack, durationMs: number): void =>
    swallow(snack, durationMs, (pen) => drawSnack(stage, pen, snack));

  return (cue) => {
    switch (cue.kind) {
      case 'ate':
        streak = stage.timeMs - ateMs < STREAK_MS ? streak + 1 : 0;
        ateMs = stage.timeMs;
        swallowSnack(cue.snack, 130);
        if (cue.snack.kind === 'magnet')
          effects.float(spotOf(cue.snack), t('Magnet!'), { size: 20 });
        return stage.sound(NIBBLE, { step: streak % 10 });
      case 'looped': {
        const middle = spotOf(vec.mix(at(cue.ring, 0), at(cue.ring, cue.ring.length >> 1), 0.5));
        effects.play(500, (pen, share) =>
          placed(pen, { opacity: 1 - share }, () =>
            polygon(pen, cue.ring.map(spotOf), { fill: '#fff3b880', stroke: '#ffffff', width: 5 }),
          ),
        );
        for (const snack of cue.snacks) swallowSnack(snack, 420);
        for (const moth of cue.moths) swallow(moth, 520, drawMoth);
        if (cue.points > 0)
          effects.float(middle, t('Loop! +{points}', { points: cue.points * stage.state.worth }), {
            color: '#ffe14d',
            size: 22,
          });
        if (cue.worms > 0) effects.shout(t('Slip knot!'), { color: '#ffe14d' });
        if (cue.moths.length > 0) stage.sound(sounds.coin, { delayMs: 200 });
        return stage.sound(CINCH);
      }
      case 'unravelled':
        effects.burst(spotOf(cue.at), {
          colors: stripesOf(cue.id, stage.state.yarn),
          count: 18,
          form: 'puff',
          reach: 60,
        });
        if (!cue.isHers) return;
        effects.float(spotOf(cue.at), t('{name} unravelled!', { name: nameOf(cue.id) }), {
          size: 19,
        });
        effects.shake(4);
        return stage.sound(RIP, { step: 4 });
      case 'hurt':
        effects.burst(spotOf(cue.at), {
          colors: stripesOf(0, stage.state.yarn),
          count: 26,
          reach: 90,
        });
        effects.shake(9);
        stage.rumble(1, 250);
        return stage.sound(RIP);
      case 'snipped':
        effects.float(spotOf(cue.at), t('Snip!'), { color: '#ff9a8a', size: 18 });
        return stage.sound(SNIP);
      case 'swatted':
        effects.ring(spotOf(cue.at), { radius: 120 });
        effects.shake(7);
        return stage.sound(sounds.thud);
    }
  };
}
