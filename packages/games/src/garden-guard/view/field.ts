import { range } from '@playloft/engine/rules';
import { disc, type Pen, placed, rect, type Stage, xy } from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { drawBar, drawDial } from '../../kits/gauges/view/gauges';
import { stamp } from '../../kits/puppets/view/puppet';
import { ANIMALS } from '../animals';
import { LANES, RAIDERS } from '../days';
import { isBuried } from '../guards';
import type { Move } from '../rules';
import type { Guard, Raider, State } from '../state';
import { FLOCK } from './flock';
import type { Garden } from './garden';
import { MOUND, RAKE, ROGUES } from './props';

function drawGuard(
  stage: Stage<State, Move>,
  pen: Pen,
  { spotOf, unit }: Garden,
  guard: Guard,
): void {
  const {
    state: { steps },
    tweens,
    timeMs,
  } = stage;
  const { id, kind, health, walksUntil, readyAt } = guard;
  const animal = ANIMALS[kind];
  const place = tweens.point(`guard ${id}`, xy(guard.lane, guard.along), { durationMs: 700 });
  const { x, y } = spotOf({ lane: place.x, along: place.y });
  const isWalking = steps < walksUntil;
  const isWaiting =
    isWalking || (steps < readyAt && (!!animal.blast || kind === 'frog') && readyAt - steps > 6);
  const bounce = Math.max(0, 1 - (steps - guard.actedAt) / 12);
  const scale = xy(1 + 0.14 * bounce, 1 - 0.14 * bounce + 0.02 * Math.sin(timeMs / 300 + id));
  placed(pen, { x, y, scale, opacity: isWaiting ? 0.7 : 1 }, () =>
    stamp(stage, pen, kind, FLOCK[kind].art, {
      x: 0,
      y: -0.08 * unit,
      scale: unit / 88,
      phase: isWalking ? timeMs / 260 : bounce > 0 ? 0.25 : 0,
      isStruck: steps - guard.bittenAt < 2 && steps % 30 < 4,
    }),
  );
  if (isWaiting)
    drawDial(
      pen,
      xy(x + 0.35 * unit, y - 0.35 * unit),
      6,
      Math.min(1, (Math.max(walksUntil, isWalking ? 0 : readyAt) - steps) / 420 + 0.05),
      '#ffffff',
      4,
    );
  if (health < animal.health)
    drawBar(pen, rect(x - 18, y + 0.4 * unit, 36, 5), health / animal.health, '#5cf06a', '#2b2144');
}

function drawRaider(
  stage: Stage<State, Move>,
  pen: Pen,
  { spotOf, unit }: Garden,
  raider: Raider,
): void {
  const { steps } = stage.state;
  const { id, kind, lane, health, isBiting } = raider;
  const along = stage.tweens.chase(`raider ${id}`, raider.along, 90);
  const { x, y } = spotOf({ lane: lane + 0.07 * ((id % 3) - 1), along });
  const leap = Math.min(0.6, Math.max(0, along - raider.along - 0.08)) * unit;
  const phase = steps < raider.stunnedUntil ? 0 : steps / (isBiting ? 16 : 44) + id / 4;
  if (steps < raider.chilledUntil) disc(pen, xy(x, y + 0.2 * unit), 0.36 * unit, '#7a4f2ab0');
  if (isBuried(raider)) return stamp(stage, pen, 'mound', MOUND, { x, y, scale: unit / 88, phase });
  stamp(stage, pen, kind, ROGUES[kind].art, {
    x,
    y: y - 0.1 * unit - leap,
    scale: unit / (kind === 'bear' ? 56 : kind === 'boar' ? 74 : 88),
    phase,
    isStruck: steps - raider.struckAt < 4,
  });
  if (health < RAIDERS[kind].health)
    drawBar(
      pen,
      rect(x - 16, y - 0.62 * unit, 32, 4),
      health / RAIDERS[kind].health,
      '#ff5d5d',
      '#2b2144',
    );
}

export function drawField(stage: Stage<State, Move>, pen: Pen, garden: Garden): void {
  const { guards, raiders, shots, rakes } = stage.state;
  const { spotOf, unit } = garden;
  for (const lane of range(LANES))
    if (rakes[lane])
      stamp(stage, pen, 'rake', RAKE, { ...spotOf({ lane, along: -0.6 }), scale: unit / 125 });
  const figures = [
    ...guards.map((guard) => ({
      y: spotOf(guard).y,
      draw: () => drawGuard(stage, pen, garden, guard),
    })),
    ...raiders.map((raider) => ({
      y: spotOf(raider).y + (raider.kind === 'crow' ? 999 : 1),
      draw: () => drawRaider(stage, pen, garden, raider),
    })),
  ];
  for (const { draw } of figures.sort((one, other) => one.y - other.y)) draw();
  for (const shot of shots) {
    const { x, y } = spotOf(shot);
    disc(pen, xy(x, y + 6), 4, '#00000026');
    disc(
      pen,
      xy(x, y - 8),
      shot.from === 'pig' ? 8 : 5.5,
      outlined(FLOCK[shot.from].shot ?? '#ffffff', 1.6),
    );
  }
}
