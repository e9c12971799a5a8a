/** The rival, both bats and the ball. */
import { type Diorama, model, type Part, part, setPose } from '@playloft/engine/3d';
import { at, clamp, PI, range } from '@playloft/engine/rules';
import { progress, type Stage, thereAndBack } from '@playloft/engine/stage';
import { buildOf } from '../../kits/cups/view/builds';
import { rivalStrip, stripAt } from '../../kits/cups/view/cast';
import { cheering, type Stance, standing } from '../../kits/figures/view/stances';
import { createTroupe } from '../../kits/figures/view/troupe';
import type { Point } from '../../kits/perspective/space';
import type { Strip } from '../../kits/sports/view/athlete';
import type { Move } from '../rules';
import type { State } from '../state';
import { endOf, FLOOR, isOverTable, winnerOf } from '../table';
import { inScene } from './garden';

const SWING_MS = 220;
export const BALL_RADIUS = 0.032;

export function batOf(rubber: string): Part[] {
  return [
    part('ball', '#f0cf96', [0.016, 0.225, 0.205], [0, 0, 0], { glow: 0.3 }),
    part('ball', rubber, [0.03, 0.21, 0.19], [0, 0, 0], { glow: 0.3 }),

    part('cushion', '#d9a566', [0.03, 0.13, 0.036], [0, -0.15, 0]),
  ];
}

/** Her own hand round the handle, and the arm that comes in from behind the camera. */
function armOf({ skin, shirt }: Strip): Part[] {
  const reaching = { turn: [0, 0, -0.9] } as const;
  return [
    part('ball', skin, [0.085, 0.095, 0.08], [-0.012, -0.16, 0.008]),
    part('cushion', skin, [0.025, 0.07, 0.026], [-0.022, -0.105, -0.022]),
    part('cushion', skin, [0.062, 0.3, 0.062], [-0.13, -0.26, 0.012], reaching),
    part('drum', '#ffffff', [0.074, 0.04, 0.074], [-0.072, -0.215, 0.012], reaching),
    part('cushion', shirt, [0.09, 0.5, 0.09], [-0.4, -0.475, 0.012], reaching),
  ];
}

/** Neighbours from the other rounds, who watch from the far side of the deck. */
function addOnlookers(stage: Stage<State, Move>, diorama: Diorama): (isCheering: boolean) => void {
  const groups = [1, 2].map((round) =>
    createTroupe(diorama, buildOf(rivalStrip(stage.state.level + round)), 2),
  );
  return (isCheering) =>
    groups.forEach((group, index) =>
      group.show(
        [-1, 1].map((side) => {
          const timeMs = stage.timeMs + 170 * (side + index);
          const isOuter = side > 0 === index > 0;
          const stance = isCheering
            ? cheering(timeMs)
            : { ...standing(), twist: 0.25 * Math.sin(timeMs / 500) };
          return {
            x: isOuter ? 3.1 : 3.6,
            y: 0,
            z: side * (isOuter ? 2.3 : 1.5),
            yaw: PI,
            stance,
            scale: 0.8,
          };
        }),
      ),
    );
}

export function readyStance(swing: number): Stance {
  return {
    ...standing(),
    lean: 0.2,
    twist: 0.7 - 1.4 * swing,
    arms: [
      [0.7, 1, 0.5],
      [0.5 + 0.9 * swing, 0.5, 0.9 - 0.7 * swing],
    ],
    legs: [
      [0.3, 0.5, 0.25],
      [0.3, 0.5, 0.25],
    ],
  };
}

export interface Players {
  swing(seat: number): void;
  move(ball: Point): void;
}

export function addPlayers(stage: Stage<State, Move>, diorama: Diorama): Players {
  const rival = createTroupe(diorama, buildOf(rivalStrip(stage.state.level)));
  const bats = [[...batOf('#e8222f'), ...armOf(stripAt(stage.state, 0))], batOf('#2a2547')].map(
    (parts) => diorama.add(model(parts)),
  );
  const showOnlookers = addOnlookers(stage, diorama);
  const ballMesh = diorama.add(
    model([part('ball', '#ffffff', 2 * BALL_RADIUS, [0, 0, 0], { glow: 0.75 })]),
  );
  const shade = diorama.add(model([part('drum', '#14306b', [0.07, 0.002, 0.07])]));
  const swungMs = [-Infinity, -Infinity];
  const swingOf = (seat: number): number =>
    thereAndBack(progress(stage.timeMs, at(swungMs, seat), SWING_MS));

  function moveBat(seat: number): void {
    const { rally, rivalX, step } = stage.state;
    const isHers = step !== 'called' && (rally.striker === seat) === (step === 'serving');
    const swing = swingOf(seat);
    const side = seat === 0 ? 0.3 : rivalX - 0.36;
    const reach =
      seat === 0 ? rally.meeting.x + 0.07 : clamp(rally.meeting.x, rivalX - 0.45, rivalX + 0.45);
    const x = stage.tweens.chase(`x ${seat}`, isHers ? reach : side, swing > 0 ? 400 : 70);
    const y = stage.tweens.chase(
      `y ${seat}`,
      isHers ? clamp(rally.meeting.y - 0.05, 0.12, 0.5) : 0.18,
      90,
    );
    const spot = inScene({ x, y: y + 0.1 * swing, z: endOf(seat) * (1.58 - 0.36 * swing) });
    setPose(at(bats, seat), {
      ...spot,
      roll: -0.9 * x + 0.6 * swing,
      pitch: 0.7 * swing * endOf(seat),
      scale: 1.15,
    });
  }

  return {
    swing: (seat) => void (swungMs[seat] = stage.timeMs),
    move(ball) {
      const { rivalX, points, step, rally } = stage.state;
      const hasWon =
        winnerOf(points) === 1 || (step === 'called' && rally.striker === 1 && rally.hasBounced);
      const ready = {
        ...readyStance(swingOf(1)),
        lift: 0.025 * Math.sin(stage.timeMs / 130) - 0.03,
      };
      const spot = inScene({ x: stage.tweens.chase('rival', rivalX, 40), y: FLOOR, z: 2 });
      rival.show([{ ...spot, yaw: PI, stance: hasWon ? cheering(stage.timeMs) : ready }]);
      showOnlookers(step === 'called');
      for (const seat of range(2)) moveBat(seat);
      setPose(ballMesh, inScene({ ...ball, y: ball.y + BALL_RADIUS }));
      setPose(
        shade,
        inScene({ ...ball, y: 0.003 + (isOverTable(ball) && ball.y >= 0 ? 0 : FLOOR) }),
      );
    },
  };
}
