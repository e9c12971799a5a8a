/** Towers, foes and what flies between them. */
import { at, vec } from '@playloft/engine/rules';
import { disc, type Pen, placed, rect, type Stage } from '@playloft/engine/stage';
import { drawBar } from '../../kits/gauges/view/gauges';
import { blob, piece, type Puppet, spot as dab, stamp } from '../../kits/puppets/view/puppet';
import { LOB_STEPS } from '../battle';
import { beachOf, centreOfCell, pointAlong } from '../beaches';
import type { Move } from '../rules';
import { type Foe, isFlooded, type State } from '../state';
import { powersOf } from '../towers';
import { isBuried, isLeaping, LEAP_STEPS } from '../tricks';
import { CASTLE, puppetOf } from './buildings';
import { CREATURES } from './creatures';
import type { Shore } from './shore';

const MOUND: Puppet = [
  piece('#e6c07f', 'M-32 20Q-20-16 0-16T32 20q-32 10-64 0z'),
  dab('#8a5a34', -6, -4, 4),
  dab('#8a5a34', 6, -4, 4),
];
const BLOT: Puppet = [
  piece(
    '#3a2a66',
    'M-28-6C-34-34 30-36 28-8q2 26-8 22q-4-14-9-4q0 26-11 22q-4-22-9-20q-16 10-19-18z',
  ),
  blob('#3a2a66', 34, -26, 5),
  dab('#ffffff70', -12, -16, 6, 3),
];

function drawFoe(stage: Stage<State, Move>, pen: Pen, { unit, place }: Shore, foe: Foe): void {
  const { steps, level } = stage.state;
  const { kind, health, full, along } = foe;
  const spot = place(foe);
  const ahead = place(pointAlong(at(beachOf(level).routes, foe.route), along + 0.6));
  const scale = (unit / 100) * (kind === 'lobster' ? 1.6 : kind === 'turtle' ? 1.15 : 0.92);
  if (isBuried(foe)) return stamp(stage, pen, 'mound', MOUND, { ...spot, scale });
  const lift = isLeaping(steps, foe) ? Math.sin((Math.PI * (steps - foe.trickAt)) / LEAP_STEPS) : 0;
  if (steps < foe.chilledUntil || steps < foe.stunnedUntil)
    disc(pen, spot, 42 * scale, { fill: '#bff0ff90', stroke: '#ffffff', width: 1.5 });
  stamp(stage, pen, kind, CREATURES[kind].art, {
    x: spot.x,
    y: spot.y - 4 - lift * unit,
    scale,
    phase: along * 2,
    isFlipped: ahead.x < spot.x - 1,
    isStruck: steps - foe.struckAt < 3,
  });
  if (health < full)
    drawBar(
      pen,
      rect(spot.x - 14, spot.y - 50 * scale, 28, 4),
      health / full,
      '#5cf06a',
      '#4a1f2a',
    );
}

export function drawBattle(stage: Stage<State, Move>, pen: Pen, shore: Shore): void {
  const { state, timeMs, tweens } = stage;
  const { unit, place } = shore;
  const route = at(beachOf(state.level).routes, 0);
  const keep = place(at(route, route.length - 1));
  const figures = [
    {
      y: keep.y,
      draw: () =>
        stamp(stage, pen, 'castle', CASTLE, {
          x: keep.x,
          y: keep.y - 0.2 * unit,
          scale: unit / 68,
          phase: timeMs / 900,
        }),
    },
    ...state.foes.map((foe) => ({ y: place(foe).y, draw: () => drawFoe(stage, pen, shore, foe) })),
    ...state.towers.map((tower) => {
      const { kind, rank, branch, cell, reload } = tower;
      const { x, y } = place(centreOfCell(cell));
      const name = `${kind}-${rank}-${branch}`;
      const grown = tweens.value(`${name}-${cell}`, 1, { from: 0.5, durationMs: 200 });
      const hasFired = state.isFighting && reload > 4 && powersOf(tower).every - reload < 9;
      const look = { x: 0, y: -0.14 * unit, scale: unit / 82, phase: hasFired ? 0.25 : 0 };
      return {
        y,
        draw: () =>
          placed(pen, { x, y, scale: grown, opacity: isFlooded(state, cell) ? 0.5 : 1 }, () => {
            stamp(stage, pen, name, puppetOf(tower), look);
            if (state.isFighting && state.steps < tower.inkedUntil)
              stamp(stage, pen, 'blot', BLOT, { ...look, phase: 0 });
          }),
      };
    }),
  ];
  for (const { draw } of figures.sort((one, other) => one.y - other.y)) draw();
  for (const lob of state.lobs) {
    const share = 1 - (lob.lands - state.steps) / LOB_STEPS;
    const { x, y } = place(vec.mix(centreOfCell(lob.from), lob, share));
    disc(pen, { x, y: y - unit * (1.2 * Math.sin(Math.PI * share) + 0.4 * (1 - share)) }, 7, {
      fill: '#4fc2ff',
      stroke: '#ffffff',
      width: 2,
    });
  }
}
