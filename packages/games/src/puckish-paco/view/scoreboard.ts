import { range, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  text,
} from '@playloft/engine/stage';
import type { Mood } from '../../kits/rivals/view/portrait';
import { t } from '../messages';
import { GOALS_TO_WIN, MATCH_TICKS } from '../rules';
import { endOf, type Seat, SEATS } from '../table';
import { PALETTE, TEAM_COLORS } from './art';
import { nameOf, stampFace } from './faces';
import type { HockeyStage } from './layout';

function clockOf(ticks: number): string {
  const seconds = Math.ceil((MATCH_TICKS - ticks) / TICKS_PER_SECOND);
  if (seconds <= 0) return t('Extra', { context: 'extra time' });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function drawScoreboard(
  stage: HockeyStage,
  pen: Pen,
  centre: Vec,
  moodOf: (seat: Seat) => Mood,
): void {
  const { goals, ticks } = stage.state;
  placed(pen, centre, () => {
    box(pen, rectAround(ORIGIN, 336, 38), 19, {
      fill: fade(PALETTE.night, 0.9),
      stroke: '#ffffff50',
      width: 1.2,
    });
    text(pen, clockOf(ticks), ORIGIN, { size: 14, color: PALETTE.ice });
    for (const seat of SEATS) {
      const side = -endOf(seat);
      const pop = stage.tweens.value(`goals ${seat} ${goals[seat]}`, 1, {
        from: goals[seat] === 0 ? 1 : 2,
        durationMs: 450,
      });
      disc(pen, { x: side * 149, y: 0 }, 16.5, TEAM_COLORS[seat]);
      placed(pen, { x: side * 149, y: 2, scale: 0.62 }, () =>
        stampFace(stage, pen, seat, moodOf(seat)),
      );
      text(pen, nameOf(stage, seat), { x: side * 96, y: -7 }, { size: 13 });
      for (const goal of range(GOALS_TO_WIN)) {
        disc(
          pen,
          { x: side * (120 - 12 * goal), y: 9 },
          4,
          goal < goals[seat] ? PALETTE.gold : '#ffffff35',
        );
      }
      placed(pen, { x: side * 42, scale: pop }, () =>
        text(pen, String(goals[seat]), ORIGIN, { size: 27, weight: 700 }),
      );
    }
  });
}
