/** The rival, both bats and the ball. */
import { type Diorama, model, type Part, part, setPose } from '@playloft/engine/3d';
import { at, clamp, PI, range } from '@playloft/engine/rules';
import { progress, type Stage, thereAndBack } from '@playloft/engine/stage';
import { buildOf } from '../../kits/cups/view/builds';
import { rivalStrip } from '../../kits/cups/view/cast';
import { cheering, type Stance, standing } from '../../kits/figures/view/stances';
import { createTroupe } from '../../kits/figures/view/troupe';
import type { Point } from '../../kits/perspective/space';
import type { Move } from '../rules';
import type { State } from '../state';
import { endOf, FLOOR, isOverTable, winnerOf } from '../table';
import { inScene } from './garden';

const SWING_MS = 220;
export const BALL_RADIUS = 0.032;

export function batOf(rubber: string): Part[] {
  const flat = { turn: [0, 0, PI / 2], glow: 0.3 } as const;
  return [
    part('drum', '#f0cf96', [0.21, 0.012, 0.19], [0, 0, 0], flat),
    part('drum', rubber, [0.2, 0.02, 0.18], [0, 0, 0], flat),
    part('cushion', '#d9a566', [0.03, 0.13, 0.036], [0, -0.15, 0]),
  ];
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
  const bats = ['#e8222f', '#2a2547'].map((rubber) => diorama.add(model(batOf(rubber))));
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
      for (const seat of range(2)) moveBat(seat);
      setPose(ballMesh, inScene({ ...ball, y: ball.y + BALL_RADIUS }));
      setPose(
        shade,
        inScene({ ...ball, y: 0.003 + (isOverTable(ball) && ball.y >= 0 ? 0 : FLOOR) }),
      );
    },
  };
}
