/** Each thing on the pitch, in its place and in motion. */
import { at, lerp } from '@playloft/engine/rules';
import {
  easeIn,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { drawAthlete, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { type Haircut, SKINS } from '../../kits/sports/view/head';
import { mixPoses, type Pose, POSES, running } from '../../kits/sports/view/poses';
import type { Point } from '../../kits/perspective/space';
import type { Lens } from '../../kits/perspective/view/lens';
import { venueOf } from '../journey';
import { isPrize, lungeOf, placeOf, type Thing } from '../things';
import { clarityAt, type SprintStage } from './camera';
import { drawCones, drawCrab, drawIce, drawLog, drawSnowball, drawVolleyNet } from './obstacles';
import { drawPrize } from './prizes';
import { LOOKS } from './venues';

const SPRITE_AREA = rect(-66, -112, 122, 132);
const PRIZE_AREA = rect(-48, -48, 96, 96);
/** Further off than this, or once passed, a defender is a picture and not a puppet. */
const LIVELY_METRES = 21;
const MAGNET_METRES = 7;
const CUTS: readonly Haircut[] = ['curls', 'quiff', 'knot', 'spikes'];
const HAIR = ['#a8441f', '#f0bd45', '#2b1d33', '#2b1d33'];
const MARKER = { shirt: '#a83fe0', trim: '#ffffff', pattern: 'halves' } as const;
const STILLS = { cone: drawCones, net: drawVolleyNet, log: drawLog, ice: drawIce };
const ASTRIDE: Pose = {
  ...POSES.spreading,
  hips: 44,
  legs: [
    [14, 17, 20, 41],
    [14, 17, 20, 41],
  ],
};

export function defenderStrip(attack: number, person: number): Strip {
  const looks = { skin: at(SKINS, person), hair: at(HAIR, person), cut: at(CUTS, person) };
  return { ...LOOKS[venueOf(attack)].strip, ...looks };
}

/** A defender's pose, and how far he is tipped over. */
function stanceOf(thing: Thing, lunge: number, timeMs: number): [pose: Pose, angle: number] {
  if (thing.kind === 'slider') {
    const down = 0.2 + 0.8 * progress(lunge, 0.05, 0.25);
    return [mixPoses(running(timeMs / 60), { ...POSES.sliding, hips: 13 }, down), -1.15 * down];
  }
  if (thing.kind === 'giant')
    return [mixPoses(ASTRIDE, { ...ASTRIDE, arms: POSES.roaring.arms }, pulse(timeMs, 800)), 0];
  if (lunge > 0 && lunge < 1) return [running(timeMs / 45), 0.3 * (thing.lane - thing.fromLane)];
  return [mixPoses(POSES.spreading, POSES.crouching, pulse(timeMs, 620)), 0];
}

function drawDefender(stage: SprintStage, pen: Pen, thing: Thing, runnerZ: number): void {
  const { kind, lane, z } = thing;
  const person = Math.round(z + lane) % SKINS.length;
  const strip = { ...defenderStrip(stage.state.attack, person), ...(kind === 'marker' && MARKER) };
  const lunge = lungeOf(thing, runnerZ);
  const isPassed = z < runnerZ;
  const paint = (target: Pen, timeMs: number): void => {
    const [pose, angle] = stanceOf(thing, lunge, timeMs);
    drawAthlete(target, strip, pose, isPassed ? 'glum' : 'stern', angle);
  };
  const name = `${kind} ${strip.shirt} ${strip.pattern} ${person} ${isPassed}`;
  placed(pen, { scale: kind === 'giant' ? 1.5 : 1 }, () => {
    if (!isPassed && z - runnerZ < LIVELY_METRES) paint(pen, stage.timeMs + 170 * person);
    else stage.cached(pen, name, SPRITE_AREA, (picture) => paint(picture, 0));
  });
}

function drawFigure(stage: SprintStage, pen: Pen, thing: Thing, runnerZ: number): void {
  const { timeMs } = stage;
  const { kind, z } = thing;
  if (isPrize(kind)) {
    const turn = kind === 'star' ? 0.7 + 0.3 * Math.cos(timeMs / 180 + z) : 1;
    return placed(pen, { y: -34 - 5 * pulse(timeMs + 90 * z, 900), scale: xy(turn, 1) }, () =>
      stage.cached(pen, kind, PRIZE_AREA, (picture) => drawPrize(picture, kind)),
    );
  }
  if (kind === 'cone' || kind === 'net' || kind === 'log' || kind === 'ice')
    return stage.cached(pen, kind, SPRITE_AREA, STILLS[kind]);
  if (kind === 'snowball') return drawSnowball(pen, timeMs / 170);
  if (kind === 'crab') drawCrab(pen, timeMs);
  else drawDefender(stage, pen, thing, runnerZ);
  if (thing.lane === thing.fromLane || lungeOf(thing, runnerZ) === 1) return;
  placed(
    pen,
    { y: kind === 'crab' ? -70 : -122, scale: xy(2 * (thing.lane - thing.fromLane), 2) },
    () => shape(pen, 'M-12-4H2V-10L15 0 2 10V4H-12z', outlined('#ffffff', 1.4)),
  );
}

export function drawThing(
  stage: SprintStage,
  pen: Pen,
  lens: Lens,
  thing: Thing,
  runner: Point,
): void {
  const { kind, met } = thing;
  const place = placeOf(thing, runner.z);
  const opacity = clarityAt(place.z, runner.z);
  if (opacity === 0 || (met && isPrize(kind))) return;
  const drawn = kind === 'star' && stage.state.spells.magnet > 0;
  const pull = drawn ? easeIn(1 - progress(place.z, runner.z, MAGNET_METRES)) : 0;
  // What the runner hits is sent flying.
  const flung = met && kind !== 'ice' ? (runner.z - place.z) * (place.x < runner.x ? -1 : 1) : 0;
  lens.at(pen, { x: lerp(place.x, runner.x, pull) + 0.7 * flung, y: 0, z: place.z }, () =>
    placed(pen, { opacity, scale: 1 / UNITS_A_METRE }, () => {
      if (kind !== 'ice')
        shadow(pen, xy(4, 0), isPrize(kind) ? 16 : kind === 'snowball' ? 75 : 38, 9, 0.3);
      placed(pen, { y: -40 * Math.abs(flung), angle: 0.6 * flung }, () =>
        drawFigure(stage, pen, thing, runner.z),
      );
    }),
  );
}
