import { at, vec } from '@playloft/engine/rules';
import {
  type Button,
  drawButtons,
  formatScore,
  ORIGIN,
  pressButton,
  rectAround,
  type Summary,
  type View,
  xy,
} from '@playloft/engine/stage';
import type { Turn } from '../kits/billiards/view/aim';
import { ART_RADIUS, createHall } from '../kits/billiards/view/hall';
import { CLUBHOUSE } from '../kits/cups/view/tunes';
import { seatedResult } from '../kits/cups/view/versus';
import { BAULK, D_RADIUS, mayPlaceWhite } from './balls';
import { match } from './match';
import { t } from './messages';
import { targetsOf } from './referee';
import type { Cue } from './state';
import { CLOTHS, colorOf, drawBaulk, drawSnookerBall } from './view/art';
import { call, drawScore, type Shown, type SnookerStage } from './view/score';

function turnOf(state: Shown): Turn {
  return {
    targets: targetsOf(state),
    isRinged: !state.isBreak,
    placeNear(wanted) {
      const out = xy(Math.min(0, wanted.x - BAULK), wanted.y);
      const { x, y } = vec.scale(out, Math.min(1, (D_RADIUS - 1) / Math.max(1, vec.length(out))));
      const spot = xy(Math.round(BAULK + x), Math.round(y) || 0);
      return mayPlaceWhite(state.balls, spot) ? spot : undefined;
    },
  };
}

function summaryOf(state: Shown): Summary {
  const best = at(state.bestRuns, state.party.near);
  return seatedResult(state.party, match.places(state), {
    level: state.level,
    stars: 1 + Number(best >= 12) + Number(best >= 25),
    facts: [
      [t('Frame'), state.scores.map(formatScore).join(' – ')],
      [t('Best break'), formatScore(best)],
    ],
  });
}

export function createView(stage: SnookerStage): View<Shown, Cue> {
  const hall = createHall(stage, {
    carpet: '#4a1626',
    cloth: CLOTHS[stage.state.cloth],
    colorOf,
    drawBall: drawSnookerBall,
    drawSpots: drawBaulk,
    turn: () => turnOf(stage.state),
    drawRolling: (pen, number) =>
      stage.cached(pen, colorOf(number), rectAround(ORIGIN, 44), (sprite) =>
        drawSnookerBall(sprite, number, ORIGIN, ART_RADIUS),
      ),
  });

  function buttons(): Button[] {
    const { size, state } = stage;
    if (!state.wasFoul || !state.party.canMove) return [];
    const choices = [
      { id: 'g', label: t('Make them play again'), move: { again: true } as const },
      ...(state.missed
        ? [{ id: 'b', label: t('Replace the balls'), move: { replace: true } as const }]
        : []),
    ];
    return choices.map(({ id, label, move }, index) => ({
      id,
      label,
      area: rectAround(
        xy(size.width / 2 + 176 * (index - (choices.length - 1) / 2), size.height - 26),
        170,
        44,
      ),
      textSize: 15,
      color: '#b14ef0',
      choose: () => void stage.play(move),
    }));
  }

  return {
    ...hall.inputs,
    draw(pen, frame) {
      stage.music(CLUBHOUSE);
      hall.draw(pen, frame, () => drawScore(stage, pen));
      drawButtons(pen, buttons());
    },
    press: (point) =>
      pressButton(stage, buttons(), point) ? undefined : hall.inputs.press?.(point),
    key(input) {
      const button = buttons().find(({ id }) => id === input.key);
      button?.choose();
      return button !== undefined || (hall.inputs.key?.(input) ?? false);
    },
    cue(cue) {
      if (cue.kind !== 'ruled' && cue.kind !== 'put-back') return hall.knock(cue);
      hall.beginTurn();
      if (cue.kind === 'ruled') call(stage, cue);
      else
        stage.effects.shout(
          cue.isWarned ? t('Miss again and lose the frame') : t('Play again, please'),
          { size: 26 },
        );
    },
    summary: () => summaryOf(stage.state),
  };
}
