import { at, clamp, vec } from '@playloft/engine/rules';
import {
  disc,
  fade,
  line,
  ORIGIN,
  rectAround,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { HALF_LENGTH, HALF_WIDTH } from '../kits/billiards/table';
import type { Turn } from '../kits/billiards/view/aim';
import { createHall } from '../kits/billiards/view/hall';
import { layoutFor } from '../kits/billiards/view/layout';
import type { Cue } from './match';
import { t } from './messages';
import { targetsFor } from './referee';
import { canPlaceCueBall, FOOT_SPOT, HEAD_STRING, RADIUS } from './table';
import {
  CLOTHS,
  colorOf,
  drawBall,
  drawGloss,
  drawMarkings,
  restingAttitude,
  righted,
  rolled,
} from './view/ball-art';
import { drawPlayers, nameOf, type PoolStage, type Shown } from './view/panels';
import { react } from './view/reactions';
import { TUNE } from './view/tune';

/** Of the way, in each frame. */
const RIGHTING = 0.12;

function summaryOf(state: Shown): Summary {
  const { step, tally } = state;
  if (step.kind !== 'over') return {};
  const winner = nameOf(state, step.winner);
  const verdict =
    step.winner === state.party.you ? t('You win!') : t('{name} wins', { name: winner });
  const facts = [
    [t('Shots'), String(tally.shots)],
    [t('Potted'), String(tally.potted)],
    [t('Best run'), String(tally.longestRun)],
  ] as const;
  return {
    title: step.earlyEight ? sentences(t('Foul on the 8.'), verdict) : verdict,
    facts: state.opponent === 'friend' ? [] : facts,
  };
}

function turnOf({ balls, group, isBreak }: Shown): Turn {
  return {
    targets: targetsFor(balls, group),
    isRinged: group !== null,
    placeNear(wanted) {
      const furthest = isBreak ? HEAD_STRING : HALF_LENGTH - RADIUS;
      const x = clamp(Math.round(wanted.x), RADIUS - HALF_LENGTH, furthest);
      const y = clamp(Math.round(wanted.y), RADIUS - HALF_WIDTH, HALF_WIDTH - RADIUS);
      return canPlaceCueBall(balls, { x, y }, isBreak) ? { x, y } : undefined;
    },
  };
}

export function createView(stage: PoolStage): View<Shown, Cue> {
  const attitudes = stage.state.balls.map(({ number }) => restingAttitude(number));
  const hall = createHall(stage, {
    carpet: '#231a45',
    cloth: CLOTHS[stage.state.cloth ?? 'teal'],

    hasDiamonds: true,
    colorOf,
    drawBall,
    turn: () => turnOf(stage.state),
    drawSpots(pen) {
      line(
        pen,
        [-1, 1].map((side) => ({ x: HEAD_STRING, y: side * HALF_WIDTH })),
        fade('#ffffff', 0.25),
        0.4,
      );
      disc(pen, FOOT_SPOT, 0.8, fade('#ffffff', 0.4));
    },
    drawRolling(pen, number, travel) {
      const attitude =
        vec.length(travel) > 0
          ? rolled(at(attitudes, number), travel)
          : righted(at(attitudes, number), RIGHTING);
      attitudes[number] = attitude;
      drawMarkings(pen, number, attitude);
      stage.cached(pen, 'gloss', rectAround(ORIGIN, 56), drawGloss);
    },
  });

  return {
    ...hall.inputs,
    draw(pen, frame) {
      hall.draw(pen, frame, () => drawPlayers(stage, pen, layoutFor(stage.size)));
      stage.music(TUNE, 0.6);
    },
    cue(cue) {
      if (cue.kind !== 'ruled') return hall.knock(cue);
      hall.beginTurn();
      react(stage, cue);
    },
    summary: () => summaryOf(stage.state),
  };
}
