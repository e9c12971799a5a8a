import { poseOf } from '@playloft/engine/physics';
import { at, clamp, PI, range, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  darken,
  disc,
  drawBackdrop,
  fade,
  glow,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { drawDial, drawHeart } from '../../kits/gauges/view/gauges';
import { RAMP_TICKS } from '../balls';
import { t } from '../messages';
import { missionOf, MISSIONS } from '../park';
import { CLOSING_TICKS } from '../rules';
import { bodiesOf, type State } from '../state';
import { CABINET, LANES, MIDDLE, PLUNGER, TABLES } from '../tables';
import { drawBoards, drawPark } from './backglass';
import { drawPlayfield, drawTrack } from './playfield';
import { type ParkStage, THEMES } from './theme';
import { drawBall, drawBone, drawBumper, drawFlipper, drawTarget, drawVisitor } from './toys';

const WHOLE_TABLE = rect(-12, -12, CABINET.width + 24, CABINET.height + 24);

function drawLamp(pen: Pen, place: Vec, radius: number, color: string, isLit: boolean): void {
  if (isLit) glow(pen, place, radius * 2.6, color, 0.7);
  disc(pen, place, radius, {
    fill: isLit ? lighten(color, 0.4) : '#00000045',
    stroke: fade(color, 0.7),
    width: 1.2,
  });
}

/** The places that the mission wants hit. */
function goalsOf(state: State): Vec[] {
  const { bumpers, ramps, saucer } = TABLES[state.table];
  const goals = {
    bumper: bumpers,
    target: bodiesOf(state, 'target'),
    ramp: ramps.map((path) => at(path, 0)),
    saucer: [saucer],
    lane: LANES,
  };
  return goals[missionOf(state).feat];
}

function drawLamps({ state, timeMs }: ParkStage, pen: Pen): void {
  const { rail, accent } = THEMES[state.table];
  for (const goal of goalsOf(state))
    glow(pen, goal, 40, '#fff6a8', 0.35 + 0.45 * pulse(timeMs, 900));
  for (const [lane, place] of LANES.entries())
    drawLamp(pen, place, 6, '#7dffb0', at(state.litLanes, lane));
  for (const bulb of range(17)) {
    const place = vec.add(xy(180, 180), vec.fromAngle(PI + ((bulb + 1) * PI) / 18, 176));
    disc(
      pen,
      place,
      2.6,
      (bulb + Math.floor(timeMs / 400)) % 3 === 0 ? '#ffffff' : darken(rail, 0.2),
    );
  }
  for (const ride of range(MISSIONS.length)) {
    const place = vec.add(xy(MIDDLE, 400), vec.fromAngle(PI + ((ride + 0.5) * PI) / 6, 44));
    star(
      pen,
      place,
      9,
      ride < state.mission
        ? outlined(rail, 1)
        : { fill: '#00000045', stroke: fade(rail, 0.6), width: 1 },
    );
  }
  drawDial(pen, xy(MIDDLE, 400), 21, state.progress / missionOf(state).count, '#7dffb0', 4);
  text(pen, t('×{times}', { times: state.multiplier }), xy(MIDDLE, 400), {
    size: 19,
    color: '#ffffff',
    weight: 700,
  });
  drawLamp(pen, xy(MIDDLE, 462), 10, accent, state.saverTicks > 0);
  placed(pen, { x: MIDDLE, y: 463, scale: 0.6, opacity: state.saverTicks > 0 ? 1 : 0.25 }, () =>
    drawHeart(pen),
  );
}

function drawToys({ state }: ParkStage, pen: Pen, blend: number): void {
  for (const body of state.space.bodies) {
    const { kind } = body.tag;
    if (kind === 'wall' || kind === 'sling') continue;
    const pose = poseOf(body, blend);
    placed(pen, { ...pose, angle: kind === 'ball' ? 0 : pose.angle }, () => {
      if (kind === 'bumper') drawBumper(pen, state.table);
      if (kind === 'target') drawTarget(pen, state.table);
      if (kind === 'rotor') drawBone(pen);
      if (kind === 'flipper')
        placed(pen, { scale: xy(body.x < MIDDLE ? 1 : -1, 1) }, () =>
          drawFlipper(pen, THEMES[state.table].accent),
        );
      if (kind !== 'ball') return;
      line(pen, [ORIGIN, vec.scale(body.velocity, -0.03)], '#ffffff38', 13);
      drawBall(pen);
    });
  }
}

function drawRiders({ state }: ParkStage, pen: Pen, blend: number): void {
  const { ramps, saucer } = TABLES[state.table];
  for (const { ramp, ticks } of state.riders) {
    const path = ramps[ramp ?? -1];
    if (!path) {
      placed(pen, { ...saucer, scale: 0.8 }, () => drawBall(pen));
      continue;
    }
    const placeAt = (tick: number): Vec => {
      const along = clamp(tick / RAMP_TICKS, 0, 0.999) * (path.length - 1);
      return vec.mix(at(path, Math.floor(along)), at(path, Math.floor(along) + 1), along % 1);
    };
    for (const car of [3, 2, 1])
      placed(pen, { ...placeAt(ticks + blend - 4 * car), scale: 1.4 }, () => drawVisitor(pen, car));
    placed(pen, { ...placeAt(ticks + blend), scale: 1.15 }, () => drawBall(pen));
  }
}

function drawApron({ state, timeMs }: ParkStage, pen: Pen): void {
  const { accent, rail } = THEMES[state.table];
  shape(pen, 'M12 566V500L120 533H212L320 500V566z', {
    fill: darken(accent, 0.45),
    stroke: rail,
    width: 2,
  });
  for (const index of range(state.queue)) {
    placed(
      pen,
      { x: 22 + 12.4 * index, y: 543 - 1.5 * pulse(timeMs + 90 * index, 600), scale: 1.15 },
      () => drawVisitor(pen, index),
    );
  }
  for (const ball of range(state.ballsLeft - 1))
    placed(pen, { x: 26 + 16 * ball, y: 525, scale: 0.7 }, () => drawBall(pen));
  const seconds = Math.ceil((CLOSING_TICKS - state.ticks) / TICKS_PER_SECOND);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  text(pen, clock, xy(297, 526), { size: 15, color: '#ffffff', weight: 700 });
}

export function drawScene(stage: ParkStage, pen: Pen, camera: Camera, blend: number): void {
  const { state, size } = stage;
  const { table } = state;
  drawBackdrop(stage, pen, (easel, area) => drawPark(easel, area, table), table);
  if (!size.portrait) drawBoards(stage, pen, WHOLE_TABLE.width * camera.zoom);
  camera.look(pen, () => {
    stage.cached(pen, `playfield ${table}`, WHOLE_TABLE, (easel) => drawPlayfield(easel, table));
    drawLamps(stage, pen);
    drawToys(stage, pen, blend);
    if (state.isServing && state.ballsLeft > 0) placed(pen, PLUNGER, () => drawBall(pen));
    stage.cached(pen, `ramps ${table}`, WHOLE_TABLE, (easel) => {
      for (const [index, path] of TABLES[table].ramps.entries())
        drawTrack(easel, path, at(THEMES[table].ramps, index));
    });
    drawRiders(stage, pen, blend);
    drawApron(stage, pen);
  });
}
