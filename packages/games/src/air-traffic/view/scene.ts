import { at, clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  disc,
  drawBackdrop,
  easeOut,
  fade,
  type Frame,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  rectAround,
  shape,
  type Stage,
  type StageSize,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { fitField } from '../../kits/arcade/view/turned-field';
import { drawDial } from '../../kits/gauges/view/gauges';
import { MAYDAY_TICKS } from '../arrivals';
import { forecastOf, isAloft, KINDS, meetingOf } from '../flying';
import { GATE_RADIUS } from '../islands';
import { islandOf, levelAt, stripFor } from '../levels';
import { lightningTicksOf, type Move, ROLL_TICKS } from '../rules';
import { type Craft, SKY, type State } from '../state';
import { COLORS, drawCraft, drawSilhouette } from './aircraft';
import { BANDS, drawRainbow, drawStorm } from './clouds';
import { CLIMATES, drawGate, drawLand, drawPeaks, drawSea, drawStrip, endOf } from './map';

export type SkyStage = Stage<State, Move>;

const SPRITE = rectAround(ORIGIN, 88);
const BAR_HEIGHT = 32;

export function cameraFor({ width, height }: StageSize): Camera {
  return fitField(inset(rect(0, BAR_HEIGHT, width, height - BAR_HEIGHT), 2), SKY);
}

function drawGround({ state, size }: SkyStage, pen: Pen): void {
  const { island: name, kinds, isNight } = levelAt(state.level);
  const island = islandOf(state.level);
  const strips = island.strips.filter(({ kind }) => kinds.includes(kind));
  const camera = cameraFor(size);
  box(pen, inset(wholeOf(size), -20), 0, CLIMATES[name].sea);
  camera.look(pen, () => {
    drawSea(pen, CLIMATES[name]);
    drawLand(pen, { ...island, strips }, CLIMATES[name]);
  });
  if (isNight) box(pen, inset(wholeOf(size), -20), 0, '#0f0f4a88');
  camera.look(pen, () => {
    for (const strip of strips) drawStrip(pen, strip);
    drawPeaks(pen, island, CLIMATES[name], -camera.angle);
  });
}

function drawPath(pen: Pen, { path, kind, isCleared }: Craft, place: Vec): void {
  if (path.length === 0) return;
  // From its far end, so that the dashes stay put as the craft eats them.
  const points = [place, ...path].reverse();
  line(pen, points, '#10305038', 7);
  line(pen, points, isCleared ? COLORS[kind] : '#ffffff', 4, isCleared ? [] : [2, 9]);
}

function drawMeetings({ state, timeMs }: SkyStage, pen: Pen): void {
  const crafts = state.crafts
    .filter(isAloft)
    .map((craft) => ({ craft, forecast: forecastOf(craft) }));
  crafts.forEach((one, index) => {
    for (const other of crafts.slice(index + 1)) {
      const step = meetingOf(
        one.forecast,
        other.forecast,
        KINDS[one.craft.kind].radius + KINDS[other.craft.kind].radius + 3,
      );
      if (step < 0) continue;
      const spot = vec.mix(at(one.forecast, step), at(other.forecast, step), 0.5);
      for (const { craft } of [one, other])
        disc(pen, craft, 33, { fill: '#ff2a3a40', stroke: '#ff2a3a', width: 2.5 });
      placed(pen, { ...spot, scale: 1 + 0.25 * pulse(timeMs, 420) }, () => {
        disc(pen, ORIGIN, 13, { fill: '#ff2a3a', stroke: '#ffffff', width: 2 });
        shape(pen, 'M-5-5L5 5M5-5L-5 5', { stroke: '#ffffff', width: 3 });
      });
    }
  });
}

function drawNotice({ timeMs }: SkyStage, pen: Pen, { x, y, ahead, kind }: Craft): void {
  placed(
    pen,
    {
      x: clamp(x, 18, SKY.width - 18),
      y: clamp(y, 18, SKY.height - 18),
      angle: vec.angleOf(ahead),
      scale: 0.9 + 0.2 * pulse(timeMs, 500),
    },
    () => {
      disc(pen, ORIGIN, 15, { fill: '#ffffff', stroke: COLORS[kind], width: 3.5 });
      shape(pen, 'M-6-8L9 0-6 8-3 0z', COLORS[kind]);
    },
  );
}

function drawFlight(stage: SkyStage, pen: Pen, craft: Craft, flying: Vec): void {
  const { state, tweens, timeMs } = stage;
  const { id, kind, rolledTicks, fuel, soakedTicks, rainbows } = craft;
  const strip = stripFor(state.level, kind);
  const roll = easeOut(progress(rolledTicks, 0, ROLL_TICKS));
  const place = rolledTicks > 0 ? vec.mix(strip, endOf(strip), roll) : flying;
  const ahead = rolledTicks > 0 ? strip.ahead : craft.ahead;
  const angle =
    Math.atan2(tweens.chase(`down ${id}`, ahead.y, 70), tweens.chase(`across ${id}`, ahead.x, 70)) +
    Math.PI / 2;
  const scale = 1.05 - 0.4 * roll;
  const opacity =
    tweens.value(`shown ${id}`, 1, { from: 0 }) * (1 - progress(rolledTicks, ROLL_TICKS - 20, 20));
  const fall = vec.rotate(vec.scale(xy(8, 14), 1 - roll), -cameraFor(stage.size).angle);

  placed(pen, { ...vec.add(place, fall), angle, scale: scale * 0.85, opacity }, () =>
    stage.cached(pen, `shadow ${kind}`, SPRITE, (own) => drawSilhouette(own, kind)),
  );
  placed(
    pen,
    {
      x: place.x,
      y: place.y,
      angle: angle + (soakedTicks > 0 ? 0.12 * Math.sin(timeMs / 40) : 0),
      scale,
      opacity,
    },
    () => {
      if (rainbows.length > 0 && rolledTicks === 0)
        BANDS.forEach((color, band) =>
          line(
            pen,
            [
              xy(band * 2.6 - 6.5, 20),
              xy(band * 3.4 - 8.5 + 2 * Math.sin(timeMs / 150), 30 + 20 * rainbows.length),
            ],
            fade(color, 0.85),
            3,
          ),
        );
      stage.cached(pen, kind, SPRITE, (own) => drawCraft(own, kind));
      if (kind === 'copter')
        placed(pen, { y: -2, angle: timeMs / 45 }, () =>
          shape(pen, 'M-24 0H24M0-24V24', { stroke: '#3a3555c0', width: 2.6 }),
        );
    },
  );
  if (rolledTicks > 0) return;
  if (soakedTicks > 0)
    drawDial(pen, place, 30, soakedTicks / lightningTicksOf(state), '#ffe14d', 5);
  if (fuel !== null) drawDial(pen, place, 36, fuel / MAYDAY_TICKS, '#ff2a3a', 5);
}

export function drawScene(
  stage: SkyStage,
  pen: Pen,
  { previous, blend }: Frame<State>,
  held: readonly number[],
): void {
  const { state, timeMs, tweens } = stage;
  const camera = cameraFor(stage.size);
  const angle = -camera.angle;
  const flights = state.crafts
    .filter(({ dueIn }) => dueIn === 0)
    .map((craft) => ({
      craft,
      place: vec.mix(previous.crafts.find(({ id }) => id === craft.id) ?? craft, craft, blend),
    }))
    .sort((one, other) => other.craft.rolledTicks - one.craft.rolledTicks);
  drawBackdrop(stage, pen, (own) => drawGround(stage, own));
  camera.look(pen, () => {
    for (const { x, y, id, ticksLeft } of state.rainbows)
      placed(
        pen,
        {
          x,
          y,
          angle,
          scale: tweens.value(`rainbow ${id}`, 1, { from: 0, durationMs: 500 }),
          opacity: Math.min(1, ticksLeft / 90),
        },
        () => stage.cached(pen, 'rainbow', rectAround(ORIGIN, 96), drawRainbow),
      );
    for (const { x, y } of state.storms)
      placed(pen, { x, y, angle, scale: 1 + 0.04 * pulse(timeMs, 1500), opacity: 0.9 }, () =>
        stage.cached(pen, 'storm', rectAround(ORIGIN, 150), drawStorm),
      );
    for (const kind of new Set(levelAt(state.level).kinds))
      drawGate(pen, stripFor(state.level, kind), angle);
    for (const { craft, place } of flights) {
      drawPath(pen, craft, place);
      if (!held.includes(craft.id)) continue;
      disc(pen, place, 32, '#ffffff60');
      disc(pen, stripFor(state.level, craft.kind), GATE_RADIUS + 5 * pulse(timeMs, 600), {
        fill: '#ffffff50',
        stroke: '#ffffff',
        width: 3,
      });
    }
    drawMeetings(stage, pen);
    for (const { craft, place } of flights) drawFlight(stage, pen, craft, place);
    for (const craft of state.crafts.filter(({ dueIn }) => dueIn > 0))
      drawNotice(stage, pen, craft);
  });
}
