/** The planet, its ring and all that flies at them. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  disc,
  easeBack,
  fade,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rectAround,
  shape,
  thereAndBack,
} from '@playloft/engine/stage';
import { drawDial } from '../../kits/gauges/view/gauges';
import { type Comet, isFollower, REVEAL_SHARE } from '../comets';
import { SLOW_TICKS } from '../rules';
import { isDisguised, paceOf, shownColor } from '../state';
import { flightTicksAt, waveAt } from '../waves';
import { drawComet, drawGift } from './comet-art';
import { CONTACT, gunHeight, headingOf, isInSight, type SpinStage, spotOf } from './layout';
import { drawFace, drawGlobe, type Mood } from './planets';
import { drawRaider } from './raider';
import { drawRing, HUES } from './ring';

const MOOD_MS = 450;

export interface Reaction {
  mood: Mood;
  startMs: number;
}

/** Dots along what is left of a comet's path, and a pointer where it lands. */
function drawMarker(stage: SpinStage, pen: Pen, comet: Comet): void {
  const { wave } = stage.state;
  const angle = headingOf(wave, comet.lane);
  const ticks = Math.min(comet.ticksLeft, flightTicksAt(wave));
  const path = range(13).map((step) => spotOf(stage, comet, (ticks * step) / 12));
  line(pen, path, fade('#ffffff', 0.45), 2.2, [0.1, 9]);
  placed(pen, { ...vec.fromAngle(angle, CONTACT - 8), angle }, () =>
    shape(pen, 'M0 0L10-7V7z', '#ffffff'),
  );
}

/** A splitter that has split, and a trickster unmasked, look like any other comet. */
function kindShown({ state }: SpinStage, comet: Comet): Comet['kind'] {
  const split = comet.ticksLeft <= REVEAL_SHARE * flightTicksAt(state.wave);
  if (comet.kind === 'splitter' && split) return 'plain';
  return comet.kind === 'trickster' && !isDisguised(state, comet) ? 'plain' : comet.kind;
}

export function drawComets(stage: SpinStage, pen: Pen, blend: number): void {
  const { state, timeMs } = stage;
  const flight = flightTicksAt(state.wave);
  if (state.comets[0]) drawMarker(stage, pen, state.comets[0]);
  for (const comet of state.comets.filter((one) => isInSight(state.wave, one)).toReversed()) {
    const { gift } = comet;
    const ticksLeft = comet.ticksLeft + (1 - blend) * paceOf(state);
    const spot = spotOf(stage, comet, ticksLeft);
    const tail = vec.angleOf(vec.subtract(spot, spotOf(stage, comet, ticksLeft - 1)));
    const looks = { ...comet, kind: kindShown(stage, comet), color: shownColor(state, comet) };
    const opacity = isFollower(comet) ? 1 : progress(flight - ticksLeft, 0, 10);
    placed(pen, { ...spot, opacity, scale: 1.15 }, () => {
      drawComet(pen, looks, tail, timeMs / 400);
      if (gift) placed(pen, { ...vec.fromAngle(tail, 33), scale: 0.9 }, () => drawGift(pen, gift));
    });
  }
}

export function drawAttacker(stage: SpinStage, pen: Pen, { mood, startMs }: Reaction): void {
  const { state, size, tweens, timeMs } = stage;
  const { raider } = waveAt(state.wave);
  if (!raider) return;
  const isNew =
    state.raiderHealth === raider.health &&
    (state.comets[0]?.ticksLeft ?? 0) > flightTicksAt(state.wave);
  const above = tweens.value(`raider ${state.wave}`, 0, { from: isNew ? 200 : 0, durationMs: 900 });
  const jolt = mood === 'glad' ? thereAndBack(progress(timeMs, startMs + 220, 350)) : 0;
  const y = -gunHeight(size) - above - 8 * jolt + 2 * Math.sin(timeMs / 300);
  const angle = 0.05 * Math.sin(timeMs / 500) + 0.2 * jolt;
  const scale = size.portrait ? 1.15 : 0.92;
  placed(pen, { y, angle, scale }, () => drawRaider(pen, raider.rank, jolt > 0.05));
}

function drawBlessings({ state, timeMs }: SpinStage, pen: Pen): void {
  drawDial(pen, ORIGIN, 47, state.slowTicks / SLOW_TICKS, '#7fe9ff', 3.5);
  if (state.prisms > 0) {
    disc(pen, ORIGIN, 85, '#ffffff14');
    HUES.forEach(({ color }, band) => {
      const from = timeMs / 900 + (band * TAU) / HUES.length;
      arc(pen, ORIGIN, 85, [from, from + TAU / HUES.length], {
        stroke: lighten(color, 0.5),
        width: 2.5,
      });
    });
  }
}

export function drawHome(stage: SpinStage, pen: Pen, reaction: Reaction): void {
  const { state, tweens, timeMs } = stage;
  const { segments, gap, planet } = waveAt(state.wave);
  const felt = progress(timeMs, reaction.startMs, MOOD_MS);
  const ring = `ring ${segments} ${gap}`;
  const turn = { durationMs: 130, easing: easeBack };
  const entrance = { from: 0.5, durationMs: 400, easing: easeBack };
  const angle = tweens.value(`turn ${segments}`, (state.turned * TAU) / segments, turn);
  drawBlessings(stage, pen);
  placed(pen, { angle, scale: tweens.value(ring, 1, entrance) }, () =>
    stage.cached(pen, ring, rectAround(ORIGIN, 176), (sprite) => drawRing(sprite, segments, gap)),
  );
  placed(pen, { scale: tweens.value(planet, 1, entrance) + 0.1 * thereAndBack(felt) }, () => {
    stage.cached(pen, planet, rectAround(ORIGIN, 86), (sprite) => drawGlobe(sprite, planet));
    drawFace(pen, state.lives === 0 ? 'hurt' : felt < 1 ? reaction.mood : 'calm');
  });
}
