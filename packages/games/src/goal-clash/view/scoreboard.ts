import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  easeBack,
  fade,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  text,
} from '@playloft/engine/stage';
import { FIRE } from '../../kits/sports/view/trail';
import type { Lens } from '../../kits/perspective/view/lens';
import { ROUNDS } from '../cup';
import { t } from '../messages';
import { expectationsOf, type Habits } from '../rivals';
import { goalsOf, KICKS_EACH } from '../shootout';
import { GOAL } from '../shot';
import { entryOf, FULL_FLAIR } from '../state';
import { teamAt } from '../teams';
import { drawCrest } from './clubs';
import { PALETTE, type PitchStage } from './layout';

const FLAME = 'M0-11Q2-5 6-2A7.5 7.5 0 1 1-6-2Q-4-1-3 1Q-4-6 0-11z';
const WIND_A_CHEVRON = 0.3;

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
  const begun = tally.home.length + Number(kick.taker === 'home' && !kick.result);
  // In sudden death the marks scroll, to show the latest five.
  const first = Math.max(0, begun - KICKS_EACH);
  const sides = [
    { side: 'home', x: -1 },
    { side: 'away', x: 1 },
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
      first > 0 ? t('Sudden death') : at(ROUNDS, state.round),
      { x: 0, y: 35 },
      { size: 11, color: PALETTE.gold },
    );
    for (const { side, x } of sides) {
      const { team } = entryOf(state, side);
      placed(pen, { x: 152 * x, y: 21, scale: 0.75 }, () => drawCrest(pen, team));
      text(pen, teamAt(team).name, { x: 91 * x, y: 12 }, { size: 13 });
      for (const mark of range(KICKS_EACH)) {
        const next = kick.taker === side && !kick.result && first + mark === tally[side].length;
        placed(pen, { x: 91 * x + 17 * (mark - 2), y: 31 }, () =>
          drawMark(pen, tally[side][first + mark], next),
        );
      }
    }
  });
}

/** The flames that build to a fireball, and the wind if there is any. */
export function drawGauges({ state, size, tweens }: PitchStage, pen: Pen): void {
  const { wind } = state.kick;
  const plate = fade(PALETTE.night, 0.75);
  placed(pen, { x: size.width - 48, y: size.height - 62 }, () => {
    box(pen, rect(-40, -17, 80, 34), 17, plate);
    for (const flame of range(FULL_FLAIR)) {
      const style = { durationMs: 400, easing: easeBack };
      const scale = tweens.value(`flame ${flame}`, Number(flame < state.flair), style);
      placed(pen, { x: 22 * (flame - 1) }, () => {
        shape(pen, FLAME, { stroke: '#ffffff50', width: 1.4 });
        FIRE.forEach((color, layer) =>
          placed(pen, { y: 2 * layer, scale: scale * (1.1 - 0.3 * layer) }, () =>
            shape(pen, FLAME, color),
          ),
        );
      });
    }
    if (wind === 0) return;
    const count = Math.round(Math.abs(wind) / WIND_A_CHEVRON);
    box(pen, rect(-40, -63, 80, 40), 17, plate);
    text(pen, t('Wind'), { x: 0, y: -53 }, { size: 12 });
    for (const index of range(count)) {
      const placement = {
        x: 12 * index - 6 * (count - 1),
        y: -36,
        scale: { x: Math.sign(wind), y: 1 },
      };
      placed(pen, placement, () =>
        shape(pen, 'M-3-6l6 6-6 6', { stroke: PALETTE.sky, width: 3.5 }),
      );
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
