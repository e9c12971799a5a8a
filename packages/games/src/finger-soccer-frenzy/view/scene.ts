/** Draws the table upright on a phone, and on its side on a wide screen. */
import { at, PI, range, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  type Camera,
  createCamera,
  disc,
  drawBackdrop,
  easeOut,
  type Frame,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shadow,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { drawFootball } from '../../kits/football/view/ball';
import { drawScoreboard } from '../../kits/football/view/stadium';
import { ANGLE_STEP, FULL_POWER, LINING_UP_TICKS } from '../../kits/table/aiming';
import { sight } from '../../kits/table/collisions';
import { drawAimLine } from '../../kits/table/view/aim-line';
import { FLICKS, type Move, type Played } from '../match';
import { t } from '../messages';
import { BALL, BALL_RADIUS, type Flick, PITCH, PLAYER_RADIUS, seatOf, TABLE } from '../pitch';
import type { State } from '../rules';
import { entrantIn, SIDES, type Team } from '../teams';
import { BLUES, drawArrow, drawNet, drawPlayer, drawStands, drawTable } from './art';

const HEADER = 56;
const RIVAL_NAMES = {
  easy: t('Rookies'),
  medium: t('Rovers'),
  hard: t('Legends'),
  friend: BLUES.name,
};

/** A run also says who the rival is, and what it means to do. */
export type Shown = AtTable<Played & Partial<Pick<State, 'opponent' | 'thought' | 'side' | 'tie'>>>;

export function teamAt({ opponent = 'friend', side = 'reds', tie }: Shown, seat: number): Team {
  if (seat === 0) return SIDES[side];
  return tie === undefined ? { ...BLUES, name: RIVAL_NAMES[opponent] } : entrantIn(tie);
}

export const nameOf = (state: Shown, seat: number): string =>
  state.party.names[seat] ?? teamAt(state, seat).name;

export function cameraFor({ width, height, portrait }: StageSize, near = 0): Camera {
  const [across, along] = portrait ? [width, height - HEADER] : [height - HEADER, width];
  const zoom = Math.min(
    across / (2 * PITCH.halfWidth + 30),
    along / (2 * (PITCH.halfLength + PITCH.goalDepth) + 14),
  );
  return createCamera({
    focus: ORIGIN,
    at: xy(width / 2, (height + HEADER) / 2),
    zoom,
    angle: (portrait ? 0 : PI / 2) + near * PI,
  });
}

function drawAim(pen: Pen, { discs, thought }: Shown, { disc: index, angle, power }: Flick): void {
  const player = at(discs, index);
  if (!thought) {
    const sighting = sight(
      player,
      angle * ANGLE_STEP,
      discs.filter((other) => other !== player),
      TABLE,
    );
    drawAimLine(pen, player, sighting, {
      color: '#ffffff',
      onwardColor: '#ffe45e',
      width: 1.4,
      reach: 36,
      isFoul: () => false,
    });
  }
  placed(pen, { x: player.x, y: player.y, angle: angle * ANGLE_STEP }, () =>
    drawArrow(pen, power / FULL_POWER),
  );
}

export function drawScene(
  stage: Stage<Shown, Move>,
  pen: Pen,
  { previous, blend }: Frame<Shown>,
  aim: Flick | undefined,
): void {
  const { state, size, tweens, timeMs } = stage;
  const { step, thought } = state;
  const camera = cameraFor(size, state.party.near);
  const isMoving = step.kind === 'sliding' || step.kind === 'celebrating';
  drawBackdrop(stage, pen, (picture, area) => {
    drawStands(picture, area);
    camera.look(picture, () => drawTable(picture));
  });
  camera.look(pen, () => {
    if (aim) drawAim(pen, state, aim);
    if (thought?.kind === 'lining-up')
      drawAim(pen, state, {
        ...thought.shot,
        power: thought.shot.power * easeOut(1 - thought.ticksLeft / LINING_UP_TICKS),
      });
  });
  state.discs.forEach((piece, index) => {
    // Discs that the rules put back in place glide there.
    const settled = tweens.point(`disc ${index}`, piece, { durationMs: isMoving ? 1 : 300 });
    const spot = isMoving ? vec.mix(at(previous.discs, index), piece, blend) : settled;
    placed(
      pen,
      {
        ...camera.toStage(spot),
        scale: camera.zoom * (index === BALL ? 1 : piece.radius / PLAYER_RADIUS),
      },
      () => {
        if (index === BALL) {
          shadow(pen, xy(2, 3), BALL_RADIUS + 4, BALL_RADIUS + 4);
          return drawFootball(pen, ORIGIN, BALL_RADIUS, (spot.x + spot.y) / 14);
        }
        const seat = seatOf(index);
        if (!isMoving && !aim && seat === state.seat) {
          placed(pen, { angle: timeMs / 900 }, () =>
            disc(pen, ORIGIN, PLAYER_RADIUS + 5, {
              stroke: '#ffe45e',
              width: 2.4,
              dash: [10, 8.06],
            }),
          );
        }
        stage.cached(pen, `player ${seat}`, rectAround(ORIGIN, 60), (sprite) =>
          drawPlayer(sprite, seat, teamAt(state, seat)),
        );
      },
    );
  });
  camera.look(pen, () => range(2).forEach((seat) => drawNet(pen, seat, teamAt(state, seat).color)));
  const sides = state.goals.map((goals, seat) => ({
    name: nameOf(state, seat),
    color: teamAt(state, seat).color,
    goals,
  }));
  drawScoreboard(
    pen,
    xy(size.width / 2, 20),
    sides,
    t('{name} to flick · {count} left', {
      name: nameOf(state, state.seat),
      count: Math.ceil((FLICKS - state.flicks) / 2),
    }),
  );
}
