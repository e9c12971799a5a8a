import { type Camera, type Sound, sounds } from '@playloft/engine/stage';
import { accuracyOf } from '../bay';
import { t } from '../messages';
import { siteOf } from '../site';
import { carHull, type Cue } from '../state';
import type { ParkingStage } from './layout';
import { PALETTE } from './palette';

const HORN: Sound = { frequency: 392, volume: 0.35, wave: 'saw', sustain: 0.2, muffle: 1200 };
const HARD_KNOCK = 15;

export function praiseFor({ state }: ParkingStage): string {
  const accuracy = accuracyOf(carHull(state), siteOf(state));
  if (accuracy > 0.85) return t('Perfect parking!');
  return accuracy > 0.6 ? t('Nicely parked!') : t('Parked!');
}

export function hum(stage: ParkingStage): void {
  const { car, controls } = stage.state;
  const effort = Math.abs(controls.pedal);
  const idle = siteOf(stage.state).lot.van ? 38 : 48;
  stage.hum(idle + 9 * Math.abs(car.speed) + 8 * effort, 0.05 + 0.05 * effort);
}

export function react(stage: ParkingStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  const car = camera.toStage(stage.state.car);
  switch (cue.kind) {
    case 'bump':
    case 'cone': {
      const spot = camera.toStage(cue.at);
      const knock = cue.damage > HARD_KNOCK ? sounds.crash : sounds.thud;
      stage.sound(cue.kind === 'cone' ? sounds.bounce : knock);
      effects.shake(2 + cue.damage / 4);
      stage.rumble(Math.min(1, cue.damage / 20), 140);
      effects.burst(spot, {
        colors: ['#ffffff', PALETTE.bay],
        form: 'spark',
        size: 3,
        reach: 40,
        fall: 0,
      });
      effects.float(spot, `-${cue.damage}%`, { color: PALETTE.danger, size: 18 });
      stage.announce(t('Damage {damage} per cent', { damage: stage.state.damage }));
      return;
    }
    case 'honk':
      return stage.sound(HORN);
    case 'gate':
      return stage.sound(sounds.coin, { volume: 0.5 });
    case 'parked':
      effects.ring(car, { color: PALETTE.good, radius: 90 });
      effects.burst(car, {
        colors: [PALETTE.bay, '#ffffff'],
        form: 'spark',
        count: 22,
        reach: 110,
      });
      return effects.shout(praiseFor(stage), { y: car.y + (car.y > 200 ? -90 : 90) });
    case 'wrecked':
      effects.burst(car, {
        colors: ['#3c3c4c', '#77778a'],
        form: 'puff',
        size: 18,
        fall: -50,
        durationMs: 1400,
      });
      return effects.shout(t('Wrecked!'), { color: PALETTE.danger });
  }
}
