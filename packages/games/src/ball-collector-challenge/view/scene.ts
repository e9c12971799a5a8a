/** Draws the vessel with its balls, pins, fittings and cups. */
import { at, vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  drawBackdrop,
  easeBack,
  type Frame,
  line,
  ORIGIN,
  type Pen,
  placed,
  rect,
  rectAround,
  shadow,
  type Size,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { radiusOf } from '../balls';
import { ROOM } from '../glass';
import { LEVELS } from '../levels/index';
import { t } from '../messages';
import { isColour, type Kind } from '../plan';
import type { Move } from '../rules';
import { isLocked, neededIn, pinsLeft, type State } from '../state';
import { type Station, vesselOf } from '../vessel';
import { CUP, drawCup, packingOf, placesInCup } from './cup';
import { drawFitting } from './fittings';
import { drawVessel } from './glass';
import { drawBall, drawFlap, drawPin, drawRock, PALETTE, tintOf } from './pieces';
import { drawSetting, SETTINGS } from './worlds';

type Easel = Stage<State, Move>;

const SIGHT = { top: -14, bottom: ROOM.floor + 36, margin: 10 };
const SETTLE_MS = 260;
const SWIRL_MS = 420;

export function cameraFor({ width, height }: Size): Camera {
  const zoom = Math.min(
    width / (ROOM.width + 2 * SIGHT.margin),
    height / (SIGHT.bottom - SIGHT.top),
  );
  const focus = xy(ROOM.width / 2, (SIGHT.top + SIGHT.bottom) / 2);
  return createCamera({ focus, at: xy(width / 2, height / 2), zoom });
}

function stampBall(stage: Easel, pen: Pen, kind: Kind, id: number): void {
  const name = isColour(kind) ? `${kind} ${tintOf(kind, id)}` : kind;
  const area = rectAround(ORIGIN, radiusOf(kind) * (kind === 'bomb' ? 3.6 : 2.6));
  stage.cached(pen, name, area, (sprite) => drawBall(sprite, kind, id, stage.state.pattern));
}

function drawFilledCup(stage: Easel, pen: Pen, cup: Station): void {
  const { state, tweens } = stage;
  const balls = state.cupped.filter((ball) => ball.cup === cup.id);
  const packing = packingOf(cup.goal);
  const places = placesInCup(balls.length, packing);
  const counted = tweens.chase(`count ${cup.id}`, balls.length, 70);
  const squash = Math.min(0.06, (balls.length - counted) / 90);
  const mood = state.wrecked ? 'wrecked' : balls.length > 0 ? 'glad' : 'hopeful';
  placed(
    pen,
    { x: cup.x, y: cup.y + CUP.height * squash, scale: xy(1 + squash, 1 - squash) },
    () => {
      balls.forEach(({ id, kind }, index) => {
        const from = state.pouring ? 0 : 1;
        const share = tweens.value(`ball ${id}`, 1, {
          from,
          durationMs: SETTLE_MS,
          easing: (time) => time,
        });
        const mouth = xy(((id * 7) % 21) - 10, -20);
        const place = at(places, index);
        const x = vec.mix(mouth, place, share * share).x;
        placed(
          pen,
          { x, y: vec.mix(mouth, place, Math.min(1, share * 1.3)).y, scale: packing },
          () => stampBall(stage, pen, kind, id),
        );
      });
      stage.cached(pen, `cup ${cup.colour} ${mood}`, rect(-72, -14, 144, 94), (sprite) =>
        drawCup(sprite, cup.colour, mood),
      );
    },
  );
  const meter = rectAround(xy(cup.x, ROOM.floor + 19), 116, 21);
  const color = balls.length >= neededIn(cup) ? '#3ddc97' : PALETTE.brass;
  const mark = meter.x + (meter.width * neededIn(cup)) / cup.goal;
  drawMeter(
    pen,
    meter,
    counted / cup.goal,
    color,
    t('{count} of {total}', { count: Math.round(counted), total: cup.goal }),
  );
  line(pen, [xy(mark, meter.y + 2), xy(mark, meter.y + meter.height - 2)], '#ffffffb0', 1.5);
}

function drawStation(stage: Easel, pen: Pen, station: Station): void {
  const { id, kind, x, y, rods, colour } = station;
  const isOpen = stage.state.opened.includes(id);
  if (kind === 'fork') {
    const swing = stage.tweens.value(`flap ${id}`, Number(isOpen), {
      easing: easeBack,
      durationMs: 220,
    });
    drawFlap(pen, { from: at(rods, 0).from, to: vec.mix(at(rods, 0).to, at(rods, 1).to, swing) });
  }
  if (kind === 'rock' && !isOpen) placed(pen, station, () => drawRock(pen));
  if (rods.length > 0 || kind === 'cup' || kind === 'bend') return;
  const angle = kind === 'portal' || kind === 'outlet' ? stage.timeMs / SWIRL_MS : 0;
  placed(pen, { x, y, angle }, () =>
    stage.cached(pen, `${kind} ${colour}`, rectAround(ORIGIN, 76), (sprite) =>
      drawFitting(sprite, station),
    ),
  );
}

export function drawScene(
  stage: Easel,
  pen: Pen,
  { previous, blend }: Frame<State>,
  keen: Station | undefined,
): void {
  const { state } = stage;
  const vessel = vesselOf(state);
  const setting = at(SETTINGS, at(LEVELS, state.level - 1).world);
  const camera = cameraFor(stage.size);
  drawBackdrop(stage, pen, (picture, area) =>
    camera.look(picture, () => {
      drawSetting(picture, sightOf(camera, area), setting);
      for (const { x } of vessel.cups) shadow(picture, xy(x + 5, ROOM.floor + 2), 68, 9);
      drawVessel(picture, vessel, setting.inside, setting.rim);
    }),
  );
  const earlier = new Map(previous.balls.map((ball) => [ball.id, ball]));
  camera.look(pen, () => {
    for (const ball of state.balls) {
      const before = earlier.get(ball.id) ?? ball;
      const hasWarped = vec.distance(before, ball) > 30;
      placed(pen, vec.mix(before, ball, hasWarped ? 1 : blend), () =>
        stampBall(stage, pen, ball.kind, ball.id),
      );
    }
    for (const station of vessel.stations) drawStation(stage, pen, station);
    for (const pin of pinsLeft(state))
      drawPin(pen, pin, isLocked(state, pin) ? 'locked' : pin === keen ? 'keen' : 'plain');
    for (const cup of vessel.cups) drawFilledCup(stage, pen, cup);
  });
}
