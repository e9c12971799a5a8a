import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  text,
} from '@playloft/engine/stage';
import type { Lens } from '../../kits/swipe/view/lens';
import { expectationsOf, type Habits, ROUNDS, TEAMS } from '../rivals';
import { teamOf } from '../rules';
import { goalsOf, KICKS_EACH } from '../shootout';
import { GOAL } from '../shot';
import type { PitchStage } from './layout';
import { HOME_STRIP, type Strip, stripOf } from './players';
import { PALETTE } from './stadium';

const SHIELD = 'M-11-12Q0-15 11-12V2Q9 11 0 15-9 11-11 2z';

function drawCrest(pen: Pen, { shirt, trim }: Strip): void {
  shape(pen, SHIELD, { fill: shirt, stroke: '#ffffff', width: 1.6 });
  shape(pen, 'M-7-4l7 6 7-6', { stroke: trim, width: 3.5 });
}

function drawMark(pen: Pen, scored: boolean | undefined, next: boolean): void {
  if (scored === undefined)
    return disc(pen, ORIGIN, 5.5, { stroke: next ? PALETTE.gold : '#ffffff45', width: 1.8 });
  disc(pen, ORIGIN, 7, scored ? PALETTE.good : PALETTE.bad);
  shape(pen, scored ? 'M-3 0l2 2.5 4-5' : 'M-2.5-2.5l5 5m0-5l-5 5', {
    stroke: PALETTE.night,
    width: 1.8,
  });
}

export function drawScoreboard({ state, size }: PitchStage, pen: Pen): void {
  const { tally, kick } = state;
  const team = teamOf(state);
  const begun = tally.home.length + Number(kick.taker === 'home' && !kick.result);
  // In sudden death the marks scroll, to show the latest five.
  const first = Math.max(0, begun - KICKS_EACH);
  const sides = [
    { side: 'home', name: 'You', strip: HOME_STRIP, x: -1 },
    { side: 'away', name: at(TEAMS, team), strip: stripOf(team), x: 1 },
  ] as const;
  placed(pen, { x: size.width / 2, y: 6 }, () => {
    box(pen, rect(-172, 0, 344, 44), 14, {
      fill: fade(PALETTE.night, 0.92),
      stroke: '#ffffff40',
      width: 1.2,
    });
    text(
      pen,
      `${goalsOf(tally.home)} : ${goalsOf(tally.away)}`,
      { x: 0, y: 16 },
      { size: 24, weight: 700 },
    );
    text(
      pen,
      first > 0 ? 'Sudden death' : at(ROUNDS, state.round),
      { x: 0, y: 35 },
      { size: 11, color: PALETTE.gold },
    );
    for (const { side, name, strip, x } of sides) {
      placed(pen, { x: 152 * x, y: 21 }, () => drawCrest(pen, strip));
      text(pen, name, { x: 91 * x, y: 12 }, { size: 13 });
      for (const mark of range(KICKS_EACH)) {
        const next = kick.taker === side && !kick.result && first + mark === tally[side].length;
        placed(pen, { x: 91 * x + 17 * (mark - 2), y: 31 }, () =>
          drawMark(pen, tally[side][first + mark], next),
        );
      }
    }
  });
}

/** What the keeper expects, as a bar under each third of the goal. */
export function drawExpectations(pen: Pen, lens: Lens, habits: Habits): void {
  expectationsOf(habits).forEach((share, third) => {
    const spot = lens.project({ x: (third - 1) * GOAL.halfWidth * 0.67, y: -0.35, z: GOAL.z });
    placed(pen, spot, () => {
      box(pen, rect(-38, -8, 76, 16), 8, fade(PALETTE.night, 0.6));
      box(pen, rect(-33, -3, 36, 6), 3, '#ffffff30');
      box(pen, rect(-33, -3, 36 * share, 6), 3, share > 0.45 ? PALETTE.bad : PALETTE.gold);
      text(pen, `${Math.round(100 * share)}%`, { x: 20, y: 0 }, { size: 11 });
    });
  });
}
