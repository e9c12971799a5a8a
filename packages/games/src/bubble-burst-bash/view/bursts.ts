/** What is seen and heard when a shot lands: bursts in a wave, falls, blasts and thaws. */
import { range, vec, type Vec } from '@playloft/engine/rules';
import { fade, line, sounds, type Stage } from '@playloft/engine/stage';
import { COLUMNS, ROW_HEIGHT, spotOf } from '../board';
import { t } from '../messages';
import type { Cue, Move, State } from '../rules';
import { colorOf } from './art';
import { cameraFor, putBubble } from './field';

const WAVE_MS_A_BUBBLE = 45;
const POPS_HEARD = 8;
const BIG_FALL = 7;

export function showLanding(
  stage: Stage<State, Move>,
  landing: Extract<Cue, { kind: 'landed' }>,
): void {
  const { effects, state } = stage;
  const { cell, before, outcome, points } = landing;
  const camera = cameraFor(stage.size);
  const { zoom } = camera;
  const placeOf = (index: number): Vec =>
    camera.toStage(vec.add(spotOf(index), { x: 0, y: state.roofRows * ROW_HEIGHT }));

  outcome.burst.forEach((index, order) => {
    const bubble = before[index];
    if (!bubble) return;
    const spot = placeOf(index);
    const delayMs = 60 + WAVE_MS_A_BUBBLE * vec.distance(spotOf(cell), spotOf(index));
    effects.play(delayMs, (pen, share) =>
      putBubble(stage, pen, bubble, spot, zoom * (1 + 0.14 * share)),
    );
    effects.ring(spot, {
      color: colorOf(bubble),
      radius: zoom * (bubble.kind === 'bomb' ? 3 : 0.8),
      delayMs,
    });
    effects.burst(spot, { colors: [colorOf(bubble), '#ffffff'], count: 6, reach: 40, delayMs });
    if (order < POPS_HEARD)
      stage.sound(sounds.pop, { step: order + Math.min(state.streak, 4), delayMs: 40 * order });
    if (bubble.kind === 'lightning') {
      const bolt = range(2 * COLUMNS + 1).map((step) => ({
        x: camera.toStage({ x: step / 2, y: 0 }).x,
        y: spot.y + (step % 2 ? 7 : -7),
      }));
      effects.play(380, (pen, share) => line(pen, bolt, fade('#fff36b', 1 - share), 6));
    }
    if (bubble.color !== null || bubble.kind === 'rainbow') return;
    effects.shake(6);
    stage.sound(sounds.crash, { volume: 0.5 });
  });
  for (const index of outcome.fallen) {
    const bubble = before[index];
    const { x, y } = placeOf(index);
    const drift = (Math.random() - 0.5) * 90;
    if (!bubble) continue;
    effects.play(750 + 250 * Math.random(), (pen, share) => {
      const drop = stage.size.height * (1.3 * share * share - 0.25 * share);
      putBubble(stage, pen, bubble, { x: x + drift * share, y: y + drop }, zoom);
    });
  }
  for (const index of outcome.thawed)
    effects.burst(placeOf(index), { colors: ['#d9f6ff'], form: 'shard', count: 6, fall: 40 });
  if (outcome.fallen.length >= BIG_FALL) effects.shout(t('Avalanche!'));
  if (points > 0) return effects.float(placeOf(cell), `+${points}`, { size: 22 });
  effects.ring(placeOf(cell), { radius: zoom });
  stage.sound(sounds.place);
}
