/** The runner: sprinting, hurdling, sliding, skidding, shooting, and taking the result. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  disc,
  easeInOut,
  fade,
  type Pen,
  placed,
  progress,
  shadow,
  star,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import type { Point } from '../../kits/perspective/space';
import type { Lens } from '../../kits/perspective/view/lens';
import { drawAthlete, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import type { Face } from '../../kits/sports/view/head';
import { mixPoses, perform, type Pose, POSES, running } from '../../kits/sports/view/poses';
import { drawTrail } from '../../kits/sports/view/trail';
import { isGoal, SHOT, type Shot } from '../chance';
import type { RunnerId } from '../squad';
import { type Spell, SPELLS } from '../state';
import type { SprintStage } from './camera';

export const RUNNER: Strip = {
  shirt: '#ffd21f',
  trim: '#2456d6',
  shorts: '#2456d6',
  pattern: 'chevron',
  skin: '#c98a5a',
  hair: '#5a3424',
  cut: 'spikes',
  number: '9',
};

const STRIPS: Record<RunnerId, Strip> = {
  sol: RUNNER,
  mara: {
    ...RUNNER,
    skin: '#8a5436',
    hair: '#2b1d33',
    cut: 'knot',
    pattern: 'hoops',
    number: '10',
  },
  tank: {
    ...RUNNER,
    skin: '#ffc4a8',
    hair: '#e0a93b',
    cut: 'quiff',
    pattern: 'halves',
    number: '5',
  },
  blaze: {
    ...RUNNER,
    skin: '#f5cb9a',
    hair: '#f0452f',
    cut: 'curls',
    trim: '#f0452f',
    shorts: '#f0452f',
    number: '7',
  },
};

export const drawRunnerCard = cardsOf(STRIPS, (pen, runner) =>
  placed(pen, { y: 46, scale: 0.85 }, () =>
    drawAthlete(pen, STRIPS[runner], POSES.standing, 'glad', 0),
  ),
);

interface Stance {
  pose: Pose;
  face: Face;
  angle: number;
  lift: number;
}

function shooting({ ticks, outcome }: Shot, blend: number): Stance {
  const now = ticks + blend;
  const flip = isGoal(outcome) ? progress(now, SHOT.arrivalTick + 10, 34) : 0;
  const pose = perform(
    POSES.poised,
    [
      [POSES.windingUp, 0, 3],
      [POSES.followingThrough, SHOT.strikeTick - 1, 4],
      [POSES.standing, SHOT.strikeTick + 12, 10],
      [isGoal(outcome) ? POSES.leaping : POSES.despairing, SHOT.arrivalTick + 6, 9],
      [isGoal(outcome) ? POSES.roaring : POSES.slumped, SHOT.arrivalTick + 38, 9],
    ],
    now,
  );
  return {
    pose,
    face: flip > 0.4 ? 'glad' : 'away',
    angle: TAU * easeInOut(flip),
    lift: 44 * thereAndBack(flip),
  };
}

function stanceOf({ state, timeMs, tweens }: SprintStage, runner: Point, blend: number): Stance {
  const { shot, spells, chance, begun, lives } = state;
  if (shot) return shooting(shot, blend);
  const share = (name: string, on: boolean): number =>
    tweens.value(name, Number(on), { durationMs: 130 });
  const during = (spell: Spell): number => share(spell, spells[spell] > 3);
  const [sliding, skidding] = [during('slide'), during('skid')];
  const fallen = tweens.value('fallen', Number(lives === 0), { durationMs: 400 });
  const layers: [Pose, number][] = [
    [mixPoses(POSES.poised, running(timeMs / 130), 0.3), share('still', chance !== null || !begun)],
    [POSES.leaping, during('air')],
    [POSES.spreading, skidding],
    [{ ...POSES.sliding, hips: 11 }, Math.max(sliding, fallen)],
  ];
  const pose = layers.reduce(
    (mixed, [next, weight]) => mixPoses(mixed, next, weight),
    running(runner.z * 1.25),
  );
  const wobble =
    (0.3 * skidding + (0.4 * spells.safe) / SPELLS.safe) * Math.sin(timeMs / 65) * (1 - fallen);
  return {
    pose,
    face: fallen > 0.5 ? 'glum' : 'away',
    angle: wobble - 1.1 * sliding - 1.5 * fallen,
    lift: 0,
  };
}

/** Puffs of whatever he is running on. */
function drawDust(pen: Pen, z: number, color: string, size: number): void {
  for (const puff of range(6)) {
    const age = (z / 4 + puff / 6) % 1;
    disc(
      pen,
      xy((puff % 2 ? 1 : -1) * (7 + 14 * age * size), 34 * age),
      size * (3 + 7 * age),
      fade(color, 0.55 * (1 - age)),
    );
  }
}

function drawSparkles(pen: Pen, timeMs: number): void {
  disc(pen, xy(0, -48), 58, { fill: '#ffe45e18', stroke: '#ffe45eb0', width: 2 });
  for (const spark of range(3)) {
    const spot = vec.add(xy(0, -48), vec.fromAngle(timeMs / 400 + (spark * TAU) / 3, 58));
    star(pen, spot, 8, '#fff6c2', { points: 4, waist: 0.3 });
  }
}

export interface Running {
  at: Point;
  lean: number;
  blend: number;
  dust: string;
}

export function drawRunner(
  stage: SprintStage,
  pen: Pen,
  lens: Lens,
  { at, lean, blend, dust }: Running,
): void {
  const { spells, booted, chance, begun } = stage.state;
  const { pose, face, angle, lift } = stanceOf(stage, at, blend);
  const own = STRIPS[stage.state.runner ?? 'sol'];
  const strip = booted ? { ...own, boots: '#ffc21f' } : own;
  // He shoots with his right foot, so he stands to the left of the ball.
  const aside = stage.tweens.value('aside', chance === null ? 0 : -0.45, { durationMs: 350 });
  lens.at(pen, { x: at.x + aside, y: 0, z: at.z }, () =>
    placed(pen, { scale: 1 / UNITS_A_METRE }, () => {
      shadow(pen, xy(4, 0), 28, 9, 0.35);
      if (begun && chance === null && at.y === 0)
        drawDust(pen, at.z, dust, spells.slide > 0 ? 1.8 : 1);
      placed(pen, { y: -lift - at.y * UNITS_A_METRE }, () => {
        if (booted) drawSparkles(pen, stage.timeMs);
        if (spells.rocket > 0)
          drawTrail(
            pen,
            range(8).map((step) => xy(3 * Math.sin(at.z + step), 15 * step - 44)),
            20,
            true,
          );
        drawAthlete(pen, strip, pose, face, angle + lean);
      });
    }),
  );
}
