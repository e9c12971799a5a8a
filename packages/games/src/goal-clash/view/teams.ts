/** The wall of clubs from which the player picks one. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  divide,
  downward,
  drawBackdrop,
  easeBack,
  headline,
  inset,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  pulse,
  rays,
  type Rect,
  rect,
  rectAround,
  shadow,
  type Target,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawAthlete } from '../../kits/sports/view/athlete';
import { drawWash } from '../../kits/sports/view/horizons';
import { mixPoses, POSES } from '../../kits/sports/view/poses';
import { t } from '../messages';
import { teamAt, TEAMS } from '../teams';
import { drawCrest, stripOf } from './clubs';
import { PALETTE, type PitchStage } from './layout';

const RATINGS = [
  [t('Power', { context: 'of a shot' }), 'power'],
  [t('Curl', { context: 'of a kick' }), 'curl'],
  [t('Gloves'), 'gloves'],
] as const;

export function cardsFor({ width, height }: { width: number; height: number }): Rect[] {
  const [columns, rows] = height > width ? [2, 4] : [4, 2];
  const room = xy(Math.min(width - 14, 185 * columns), Math.min(height - 66, 150 * rows));
  return divide(rectAround(xy(width / 2, height / 2 + 24), room.x, room.y), columns, rows, 7);
}

export function teamTargets(stage: PitchStage): Target[] {
  const cards = cardsFor(stage.size);
  return TEAMS.map(({ name, power, curl, gloves }, team) => ({
    id: name,
    label: t('{name}: power {power}, curl {curl}, gloves {gloves}', { name, power, curl, gloves }),
    area: at(cards, team),
    choose() {
      stage.attempt({ kind: 'choose', team });
      // A first game is one tap away. The draw can wait until she has won a tie.
      if (stage.newcomer) stage.play({ kind: 'kick-off' });
    },
  }));
}

export function drawHall(stage: PitchStage, pen: Pen): void {
  drawBackdrop(stage, pen, (picture, area) => {
    drawWash(picture, area, ['#1b3aa0', PALETTE.night]);
    rays(picture, xy(centreOf(area).x, -30), area.height, '#2c54c0', 22);
  });
}

/** Three rows, about 90 units by 45, from their top left. */
export function drawRatings(pen: Pen, corner: Vec, team: number): void {
  RATINGS.forEach(([label, rating], row) => {
    const y = corner.y + 15 * row;
    text(pen, label, xy(corner.x, y + 4), { size: 12, align: 'left' });
    for (const pip of range(5)) {
      const color = pip < teamAt(team)[rating] ? PALETTE.gold : '#ffffff28';
      box(pen, rect(corner.x + 44 + 9 * pip, y, 7, 9), 2, color);
    }
  });
}

function drawCard(pen: Pen, card: Rect, team: number): void {
  const { shirt } = stripOf(team);
  const fill = downward(pen, card, ['#2c46a8', PALETTE.panel]);
  const left = card.x + card.width - 97;
  clipped(pen, card, 13, () => {
    const [top, bottom] = [card.y, card.y + card.height];
    const flash = [xy(card.x, top), xy(left - 2, top), xy(left - 20, bottom), xy(card.x, bottom)];
    box(pen, card, 0, fill);
    polygon(pen, flash, downward(pen, card, [lighten(shirt, 0.55), darken(shirt, 0.1)]));
  });
  box(pen, card, 13, { stroke: lighten(shirt, 0.3), width: 1.8 });
  placed(pen, { x: left + 13, y: -26, scale: 0.72 }, () => drawCrest(pen, team));
  text(pen, teamAt(team).name, xy(left + 31, -26), { size: 15, weight: 700, align: 'left' });
  drawRatings(pen, xy(left, 1), team);
}

export function drawTeams(stage: PitchStage, pen: Pen): void {
  const { size, tweens, timeMs } = stage;
  const cards = cardsFor(size);
  drawHall(stage, pen);
  headline(pen, t('Choose your club'), xy(size.width / 2, at(cards, 0).y - 30), {
    size: 28,
    color: PALETTE.gold,
  });
  cards.forEach((area, team) => {
    const card = rectAround(ORIGIN, area.width, area.height);
    const scale = tweens.value(`card ${team}`, 1, {
      from: 0.85,
      durationMs: 300,
      delayMs: 35 * team,
      easing: easeBack,
    });
    // The clubs take turns to wave for attention.
    const eager = Math.max(0, 8 * pulse(timeMs - 700 * team, 700 * TEAMS.length) - 7);
    const pose = mixPoses(POSES.poised, POSES.cheering, eager);
    const stature = Math.min(1, (card.height - 14) / 105);
    placed(pen, { ...centreOf(area), scale }, () => {
      stage.cached(pen, `card ${team}`, inset(card, -2), (picture) =>
        drawCard(picture, card, team),
      );
      placed(pen, { x: card.x + (card.width - 97) / 2, y: 51 * stature, scale: stature }, () => {
        shadow(pen, ORIGIN, 24, 5, 0.6);
        drawAthlete(pen, stripOf(team), pose, eager > 0.3 ? 'glad' : 'stern');
      });
    });
  });
}
