import { at, vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  chip,
  drawBackdrop,
  drawButtons,
  drawSlab,
  formatScore,
  type Pen,
  placed,
  pressButton,
  type Sound,
  sounds,
  type Stage,
  text,
  thereAndBack,
  type View,
  wrap,
  xy,
} from '@playloft/engine/stage';
import { MORNING } from '../kits/puzzles/view/music';
import { RUNGS } from './bank';
import { t } from './messages';
import { type Move, questionIn } from './rules';
import type { Cue, State } from './state';
import { type Layout, layoutFor } from './view/layout';
import { drawGoat, drawMountain, ledgeIn } from './view/mountain';

const HOP: Sound = {
  frequency: 392,
  volume: 0.45,
  wave: 'triangle',
  sustain: 0.05,
  release: 0.25,
  jump: 130,
  jumpAfter: 0.08,
};
const QUESTION = { size: 20, weight: 600, color: '#2a2458' };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const layout = (): Layout => layoutFor(stage.size);
  const hasEnded = (): boolean => stage.state.hasFallen || stage.state.rung === RUNGS;

  function buttons(): Button[] {
    const { struck, lifelines } = stage.state;
    const { answers, right } = questionIn(stage.state);
    const offers = (['halve', 'swap'] as const).map((use, place): Button => ({
      id: use,
      label: use === 'halve' ? t('Fifty-fifty') : t('Swap'),
      textSize: 16,
      area: at(layout().lifelines, place),
      color: '#e8842a',
      muted: !lifelines.includes(use),
      choose: () => stage.attempt({ use }),
    }));
    return [
      ...answers.map((label, answer): Button => ({
        id: `answer ${answer}`,
        label,
        textSize: 19,
        area: at(layout().answers, answer),
        color: hasEnded() && answer === right ? '#2fae5a' : '#3f58c8',
        muted: struck.includes(answer),
        choose: () => stage.attempt({ answer }),
      })),
      ...offers,
    ];
  }

  function drawClimber(pen: Pen): void {
    const { state, tweens } = stage;
    const height = tweens.value('height', state.hasFallen ? 0 : state.rung, {
      durationMs: state.hasFallen ? 900 : 380,
    });
    const { x, y } = ledgeIn(layout().slope, height);
    placed(
      pen,
      {
        x: x - 3,
        y: y - 16 * thereAndBack(height % 1),
        angle: state.hasFallen ? -2 * height : 0,
        scale: stage.size.portrait ? 0.85 : 1.1,
      },
      () => drawGoat(pen, state.look),
    );
  }

  return {
    draw(pen) {
      const { slope, card } = layout();
      const { words } = questionIn(stage.state);
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => drawMountain(picture, area, slope));
      drawClimber(pen);
      drawSlab(pen, card, '#fff8ea', 16);
      const lines = wrap(pen, words, card.width - 28, QUESTION);
      placed(pen, { opacity: stage.tweens.value(words, 1, { from: 0 }) }, () =>
        lines.forEach((one, place) =>
          text(
            pen,
            one,
            vec.add(centreOf(card), xy(0, 25 * (place - (lines.length - 1) / 2) - 2)),
            QUESTION,
          ),
        ),
      );
      drawButtons(pen, buttons());
      chip(
        pen,
        t('Ropes: {count}', {
          count: stage.state.lifelines.filter((one) => one === 'rope').length,
        }),
        xy(56, 22),
        { size: 15 },
      );
    },
    cue(cue) {
      const { state, effects } = stage;
      if (cue.kind === 'wrong')
        return stage.nudge(
          ledgeIn(layout().slope, state.rung),
          state.hasFallen ? undefined : t('The rope holds!'),
        );
      if (cue.kind === 'right')
        effects.float(vec.add(centreOf(layout().slope), xy(0, 10)), cue.answer, {
          color: '#b8ff8a',
          size: 24,
        });
      stage.sound(
        cue.kind === 'right' ? HOP : cue.kind === 'helped' ? sounds.whoosh : sounds.cheer,
        { step: state.rung },
      );
      stage.announce(questionIn(state).words);
    },
    press: (point) => void pressButton(stage, buttons(), point),
    key({ key, repeat }) {
      const answer = ['1', '2', '3', '4'].indexOf(key);
      if (answer >= 0 && !repeat) stage.attempt({ answer });
      return answer >= 0;
    },
    targets: () => [
      {
        id: 'question',
        label: questionIn(stage.state).words,
        area: layout().card,
        choose: () => stage.announce(questionIn(stage.state).words),
      },
      ...buttons(),
    ],
    coach: () => (stage.fresh ? { words: t('Answer ten questions to reach the top') } : undefined),
    endHoldMs: 1800,
    summary() {
      const { hasFallen, lifelines } = stage.state;
      const { answers, right } = questionIn(stage.state);
      if (hasFallen)
        return {
          title: t('Down you go!'),
          stars: 0,
          facts: [[t('The answer was'), at(answers, right)]],
        };
      return {
        title: t('The summit!'),
        stars: 1 + Math.floor(lifelines.length / 2),
        facts: [[t('Lifelines left'), formatScore(lifelines.length)]],
      };
    },
  };
}
