import { clamp, DEGREE, vec, type Vec } from '@playloft/engine/rules';
import {
  chip,
  disc,
  fade,
  formatScore,
  oval,
  type Pen,
  placed,
  pulse,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { createSight } from '../kits/cups/view/sight';
import { ANTHEM } from '../kits/cups/view/tunes';
import { contenderAt, drawVersus, resultFor, VERSUS_HEIGHT } from '../kits/cups/view/versus';
import { createSwipe } from '../kits/swipe/view/swipe';
import { t } from './messages';
import { BALLS, inningsOf, runsNeeded, WICKETS } from './rules';
import type { Bowling, Cue, State } from './state';
import { react } from './view/feedback';
import { type CricketStage, groundUnder, lensFor } from './view/ground';
import { drawField, drawMap, drawPitch } from './view/scenes';

const LOFTING_SWIPE = 105;
const WIDEST_BEARING = 140;
/** The sight works in centimetres from here, with lengths a quarter of their size. */
const GOOD_LENGTH = 4;
const SQUASH = 4;
const WARNINGS: Partial<Record<Bowling, string>> = {
  yorker: t('Yorker! Keep it on the ground'),
  googly: t('Googly! It will turn back'),
  bouncer: t('Bouncer! Loft it'),
};

function sightOn({ x, y }: Vec): Vec {
  return xy(100 * x, (100 * (GOOD_LENGTH - y)) / SQUASH);
}

function pitchUnder({ x, y }: Vec): Vec {
  return xy(x / 100, GOOD_LENGTH - (SQUASH * y) / 100);
}

function bearingOf({ from, to }: { from: Vec; to: Vec }): number {
  return (
    clamp(
      Math.round(Math.atan2(to.x - from.x, from.y - to.y) / DEGREE),
      -WIDEST_BEARING,
      WIDEST_BEARING,
    ) || 0
  );
}

function drawOver(stage: CricketStage, pen: Pen): void {
  const { state, size } = stage;
  const { balls } = inningsOf(state);
  const left = BALLS - balls.length;
  const words = state.isBatting
    ? t('{runs} from {left, plural, one {# ball} other {# balls}}', {
        runs: Math.max(0, runsNeeded(state)),
        left,
      })
    : t('{left, plural, one {# ball} other {# balls}} to bowl', { left });
  chip(pen, words, xy(size.width / 2, VERSUS_HEIGHT + 12), { size: 16 });
  balls.slice(-6).forEach((runs, index) => {
    const spot = xy(18, size.height - 18 - 25 * index);
    disc(pen, spot, 11, {
      fill: runs < 0 ? '#e8352e' : runs > 3 ? '#8a3ff0' : '#17113ad0',
      stroke: '#ffffff',
      width: 1.2,
    });
    text(pen, runs < 0 ? t('W', { context: 'a wicket' }) : formatScore(runs), spot, {
      size: 14,
      weight: 700,
    });
  });
}

export function createView(stage: CricketStage): View<State, Cue> {
  let keyedBearing = 0;
  const swipe = createSwipe(stage, (stroke) => {
    const length = vec.distance(stroke.from, stroke.to);
    stage.play({
      bearing: length < 12 ? keyedBearing : bearingOf(stroke),
      isLofted: length > LOFTING_SWIPE,
    });
  });
  const sight = createSight(stage, {
    sway: () => 24,
    reach: 62,
    under: (point) => sightOn(groundUnder(lensFor(stage.size), point)),
    gain: () => 1.2,
    canLoose: () => stage.state.step === 'aiming',
    loose(spot) {
      const { x, y } = pitchUnder(spot);
      stage.play({ x: Math.round(100 * x) || 0, y: Math.round(100 * y) });
    },
  });

  function drawAim(pen: Pen, elapsedMs: number): void {
    const lens = lensFor(stage.size);
    const onPitch = ({ x, y }: Vec): Vec => lens.project({ x, y: 0, z: y });
    oval(pen, onPitch(stage.state.weakness), 22, 16, {
      fill: fade('#ff3b5c', 0.3 + 0.2 * pulse(stage.timeMs, 900)),
      stroke: '#e8203f',
      width: 2.5,
    });
    sight.draw(pen, onPitch(pitchUnder(sight.spot())), 0.6, elapsedMs);
  }

  return {
    draw(pen, { blend, elapsedMs }) {
      const { state } = stage;
      const { hit, step, isBatting } = state;
      const fromAbove = stage.tweens.value(
        'from above',
        hit && (step !== 'fielding' || state.stepTicks > 7) ? 1 : 0,
      );
      const stroke = swipe.current();
      keyedBearing = clamp(
        keyedBearing + 0.16 * elapsedMs * heldAxis(stage),
        -WIDEST_BEARING,
        WIDEST_BEARING,
      );
      stage.music(ANTHEM, 0.2 + inningsOf(state).balls.length / BALLS);
      if (fromAbove < 1 || !hit) {
        drawPitch(stage, pen, blend);
        if (isBatting)
          drawMap(
            stage,
            pen,
            stroke ? bearingOf(stroke) : stage.size.touch ? undefined : keyedBearing,
          );
      }
      if (hit) placed(pen, { opacity: fromAbove }, () => drawField(stage, pen, hit, blend));
      if (step === 'aiming') drawAim(pen, elapsedMs);
      swipe.draw(pen);
      drawVersus(
        stage,
        pen,
        [state.own, state.rival].map(({ runs, wickets, balls }, seat) => ({
          ...contenderAt(state, seat),
          score: formatScore(runs),
          note: balls.length > 0 ? t('{wickets} of {most} out', { wickets, most: WICKETS }) : '',
          isLit: isBatting === (seat === 0),
        })),
      );
      drawOver(stage, pen);
    },
    cue: (cue) => react(stage, cue),
    press: (point) => (stage.state.isBatting ? swipe : sight).press?.(point),
    hover: sight.hover,
    key(input) {
      if (!stage.state.isBatting) return sight.key?.(input) ?? false;
      const { action, repeat } = input;
      if (!repeat && (action === 'confirm' || action === 'up'))
        stage.play({ bearing: Math.round(keyedBearing) || 0, isLofted: action === 'up' });
      return action !== undefined;
    },
    coach() {
      const { state, size } = stage;
      const path = [
        xy(size.width * 0.55, size.height * 0.78),
        xy(size.width * 0.72, size.height * 0.6),
      ];
      if (state.step === 'aiming')
        return state.rival.balls.length < 2 ? { words: t('Pitch it in the red ring') } : undefined;
      if (state.step === 'ready') return { words: t('Swipe as the yellow ring closes'), path };
      const warning = WARNINGS[state.delivery.bowling];
      if (warning && (state.step === 'run-up' || state.step === 'delivery'))
        return { words: warning };
      return stage.newcomer && state.isBatting && state.own.balls.length < 4
        ? {
            words:
              state.own.balls.length < 2
                ? t('Swipe as the yellow ring closes')
                : t('A long swipe lofts it'),
          }
        : undefined;
    },
    summary() {
      const { own } = stage.state;
      const needed = runsNeeded(stage.state);
      const count = (runs: number): string =>
        formatScore(own.balls.filter((ball) => ball === runs).length);
      return resultFor(
        stage.state,
        needed === 1 ? null : Number(needed > 0),
        1 + Number(own.wickets === 0) + Number(own.balls.length < BALLS - 1),
        [
          [t('Runs'), formatScore(own.runs)],
          [t('Fours'), count(4)],
          [t('Sixes'), count(6)],
        ],
      );
    },
  };
}
