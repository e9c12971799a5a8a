import { at, clamp, PI, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  disc,
  drawBackdrop,
  glow,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  type Stage,
  type StageSize,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { pointsIn, smoothed } from '../../kits/arcade/curves';
import { INK } from '../../kits/arcade/view/toon';
import { drawDial } from '../../kits/gauges/view/gauges';
import { drawGusts } from '../../kits/sports/view/weather';
import { isSurging, shareCovered } from '../chain';
import { levelAt, reefOf } from '../levels';
import { CHARGES, placedPearls } from '../matches';
import { headingOn, PEARL, placeOn } from '../reefs';
import { canPluck, type Move, RELOAD_TICKS } from '../rules';
import { firstInLine } from '../shots';
import type { State } from '../state';
import { drawArm, drawCrab, drawEel, drawOctopus, SKINS } from './creatures';
import { drawGift, drawPearl, HUES } from './pearls';
import { drawGrooves, drawSand, drawTunnels } from './seabed';

export type ReefStage = Stage<State, Move>;

export interface Aim {
  radians: number;
  isArmed: boolean;
}

export const ARM_BUTTON_RADIUS = 26;
const SPRITE = rectAround(ORIGIN, PEARL + 16);
const MUZZLE = 52;

export function armButtonOf({ width, height, portrait }: StageSize): Vec {
  return xy(portrait ? width - 30 : 32, height - 30);
}

/** The share of its track that the foremost chain covers now. */
export function perilOf({ level, chains }: State): number {
  return Math.max(
    ...reefOf(level).tracks.map((track, index) => shareCovered(at(chains, index), track)),
  );
}

function stampPearl(
  stage: ReefStage,
  pen: Pen,
  camera: Camera,
  place: Vec,
  hue: number,
  scale = 1,
): void {
  placed(pen, { ...camera.toStage(place), scale: camera.zoom }, () => {
    if (scale === 1) stage.cached(pen, `pearl ${hue}`, SPRITE, (easel) => drawPearl(easel, hue));
    else placed(pen, { scale }, () => drawPearl(pen, hue));
  });
}

/** Paints something upright on the stage, at a place on the reef. */
function stand(pen: Pen, camera: Camera, place: Vec, paint: () => void): void {
  placed(pen, { ...camera.toStage(place), scale: camera.zoom }, paint);
}

function drawChains(stage: ReefStage, pen: Pen, camera: Camera): void {
  const { state, timeMs } = stage;
  for (const [index, track] of reefOf(state.level).tracks.entries()) {
    const chain = at(state.chains, index);
    const covered = shareCovered(chain, track);
    const lair = placeOn(track, track.length);
    if (covered > 0.8)
      stand(pen, camera, lair, () =>
        glow(pen, ORIGIN, 100, '#ff2d4d', 0.4 + 0.4 * pulse(timeMs, 700)),
      );
    stand(pen, camera, lair, () => drawEel(pen, clamp(2 * covered - 0.9, 0, 1)));
    const spotAt = (along: number): Vec =>
      vec.add(placeOn(track, along), vec.scale(headingOn(track, 0), Math.min(0, along)));
    for (const { along, hue, girth, gift } of chain.filter((pearl) => pearl.along > -4 * PEARL)) {
      stampPearl(stage, pen, camera, spotAt(along), hue, 0.6 + 0.4 * girth);
      if (gift) stand(pen, camera, spotAt(along), () => drawGift(pen, gift, timeMs / 600));
    }
    const rear = stage.tweens.chase(`crab ${index}`, (chain[0]?.along ?? -200) - PEARL - 4, 70);
    const angle = vec.angleOf(headingOn(track, Math.max(0, rear))) + PI / 2;
    camera.look(pen, () => placed(pen, { ...spotAt(rear), angle }, () => drawCrab(pen, rear / 3)));
  }
}

function drawShooter(stage: ReefStage, pen: Pen, camera: Camera, { radians, isArmed }: Aim): void {
  const { state, timeMs } = stage;
  const { seat } = reefOf(state.level);
  const way = vec.fromAngle(radians);
  const out = (distance: number): Vec => vec.add(seat, vec.scale(way, distance));
  const hit = firstInLine(placedPearls(state), seat, way);
  const muzzle = out(MUZZLE * (1 - (0.5 * state.reloadTicks) / RELOAD_TICKS));
  const skin = SKINS[state.octopus] ?? INK;
  camera.look(pen, () => {
    line(
      pen,
      [out(MUZZLE), out(hit?.flown ?? 420)],
      isArmed ? '#ffffff' : lighten(at(HUES, state.hand[0]), 0.4),
      6,
      [0.1, 15],
    );
    if (isArmed && hit) disc(pen, hit.met, 23, { stroke: '#ffffff', width: 4 });
    if (isArmed)
      drawArm(
        pen,
        range(9).map((joint) => out(20 + 9 * joint)),
        skin,
        18,
      );
  });
  stand(pen, camera, seat, () => {
    drawOctopus(pen, state.octopus, vec.fromAngle(radians + camera.angle), timeMs);
    placed(pen, { y: 30, scale: 0.58 }, () => drawPearl(pen, state.hand[1]));
  });
  if (!isArmed) stampPearl(stage, pen, camera, muzzle, state.hand[0]);
}

function drawArmButton({ state, size, timeMs }: ReefStage, pen: Pen, isArmed: boolean): void {
  const isReady = canPluck(state);
  placed(
    pen,
    {
      ...armButtonOf(size),
      scale: isReady ? 1 + 0.08 * pulse(timeMs, 700) : 0.85,
      opacity: isReady ? 1 : 0.75,
    },
    () => {
      if (isReady) glow(pen, ORIGIN, 50, '#fff3b0', 0.7);
      disc(pen, ORIGIN, ARM_BUTTON_RADIUS, isArmed ? '#fff3b0' : '#12204ad0');
      drawDial(
        pen,
        ORIGIN,
        ARM_BUTTON_RADIUS - 2,
        state.charge / CHARGES[state.octopus],
        '#ffe14d',
        4,
      );
      drawArm(
        pen,
        smoothed(pointsIn('-8,15 -13,-6 0,-16 13,-7 7,4 1,-2'), 1),
        SKINS[state.octopus] ?? INK,
        9,
      );
    },
  );
}

export function drawScene(
  stage: ReefStage,
  pen: Pen,
  camera: Camera,
  aim: Aim,
  blend: number,
): void {
  const { state, size, timeMs } = stage;
  const { level } = state;
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      drawSand(easel, area, level);
      camera.look(easel, () => drawGrooves(easel, level));
    },
    `reef ${level}`,
  );
  drawChains(stage, pen, camera);
  if (levelAt(level).tunnels.length > 0)
    stage.cached(pen, `tunnels ${level}`, wholeOf(size), (easel) =>
      camera.look(easel, () => drawTunnels(easel, level)),
    );
  for (const shot of state.shots)
    stampPearl(
      stage,
      pen,
      camera,
      vec.subtract(shot, vec.scale(shot.velocity, 1 - blend)),
      shot.hue,
    );
  drawShooter(stage, pen, camera, aim);
  if (isSurging(state)) drawGusts(pen, size, timeMs, 0.5);
  drawArmButton(stage, pen, aim.isArmed);
}
