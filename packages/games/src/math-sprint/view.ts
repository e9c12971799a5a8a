import { at, range, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  divide,
  downward,
  drawBackdrop,
  drawButtons,
  easeBack,
  ORIGIN,
  placed,
  pressButton,
  type Rect,
  rect,
  rectAround,
  sounds,
  type StageSize,
  targetAt,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed, sentences } from '@playloft/engine/words';
import { bot } from './bot';
import { t } from './messages';
import { type Cue, placeOf, type State } from './rules';
import { drawSky, drawTrack, type SprintStage } from './view/track';
import { wordingOf } from './view/wording';

const ANSWER_COLORS = ['#2f86e8', '#e8590c', '#a259e6', '#0f9d8a'];

export function layoutFor({ width, height, portrait }: StageSize): {
  scene: Rect;
  sum: Vec;
  answers: Rect[];
} {
  const scene = rect(0, 0, width, height - (portrait ? 226 : 128));
  const row = rectAround(
    xy(width / 2, height - (portrait ? 82 : 38)),
    Math.min(width - 20, 560),
    portrait ? 144 : 58,
  );
  return {
    scene,
    sum: xy(width / 2, scene.height + (portrait ? 40 : 33)),
    answers: divide(row, portrait ? 2 : 4, portrait ? 2 : 1, 9),
  };
}

export function createView(stage: SprintStage): View<State, Cue> {
  let typed = '';

  function answer(choice: number): void {
    typed = '';
    stage.attempt({ choice });
  }

  /** An answer goes in as soon as no other choice begins the same way. */
  function type(digits: string): void {
    const choices = stage.state.question.choices.map(String);
    const possible = choices.filter((choice) => choice.startsWith(digits));
    typed = possible.length > 0 ? digits : '';
    if (possible.length === 0) stage.nudge(layoutFor(stage.size).sum, t('Not one of the four'));
    else if (possible.join() === digits) answer(choices.indexOf(digits));
  }

  function buttons(): Button[] {
    const { question, spinTicks } = stage.state;
    return layoutFor(stage.size).answers.map((area, choice) => {
      const value = at(question.choices, choice);
      return {
        id: String(choice),
        label: String(value),
        area,
        textSize: 34,
        color: at(ANSWER_COLORS, choice),
        muted: spinTicks > 0 && value !== question.answer,
        choose: () => answer(choice),
      };
    });
  }

  return {
    draw(pen, frame) {
      const { state } = stage;
      const { scene, sum: spot } = layoutFor(stage.size);
      drawBackdrop(stage, pen, (picture, area) => {
        const dash = { ...area, y: scene.height };
        drawSky(picture, { ...area, height: scene.height + 10 }, state.level);
        box(picture, dash, 0, downward(picture, dash, ['#33286b', [0.4, '#1b1440']]));
        for (const kerb of range(Math.ceil(area.width / 24)))
          box(
            picture,
            rect(area.x + kerb * 24, scene.height, 24, 6),
            0,
            kerb % 2 ? '#ffffff' : '#ff3d5a',
          );
      });
      drawTrack(stage, pen, scene, frame);
      const shown = state.spinTicks > 0 ? String(state.question.answer) : typed || '?';
      const scale = stage.tweens.value(`sum ${state.right} ${state.wrong}`, 1, {
        from: 0.6,
        easing: easeBack,
      });
      placed(pen, { ...spot, scale }, () =>
        text(pen, wordingOf(state.question.words).replaceAll('?', shown), ORIGIN, {
          size: 40,
          weight: 700,
          color: state.spinTicks > 0 ? '#5cf0a6' : '#ffffff',
        }),
      );
      drawButtons(pen, buttons());
      if (state.ticks > 0) stage.hum(60 + 2 * state.boost, 0.25);
    },
    cue({ kind, choice = 0 }) {
      const { scene, answers } = layoutFor(stage.size);
      const { streak, question } = stage.state;
      if (kind === 'wrong')
        return stage.nudge(
          centreOf(at(answers, choice)),
          t('It was {answer}', { answer: question.answer }),
        );
      if (kind === 'harder')
        return stage.effects.shout(t('Gear up!'), { y: scene.height * 0.3, size: 30 });
      stage.announce(sentences(wordingOf(question.words), listed(...question.choices.map(String))));
      if (kind === 'asked') return;
      stage.sound(sounds.coin, { step: Math.min(streak - 1, 7) });
      stage.effects.burst(centreOf(at(answers, choice)), {
        colors: ['#ffd23f', '#ffffff'],
        form: 'spark',
      });
    },
    press: (point) => void pressButton(stage, buttons(), point),
    hover: (point) => targetAt(buttons(), point) !== undefined,
    targets: buttons,
    key({ key, action }) {
      const entered =
        action === 'confirm' ? stage.state.question.choices.map(String).indexOf(typed) : -1;
      if (/^\d$/.test(key)) type(typed + key);
      else if (action === 'back') typed = '';
      else if (entered >= 0) answer(entered);
      else return false;
      return true;
    },
    coach() {
      const { answers } = layoutFor(stage.size);
      const path =
        stage.state.level === 1
          ? [centreOf(at(answers, bot(stage.state)?.choice ?? 0))]
          : undefined;
      return stage.fresh ? { words: t('Answer to start the race'), path } : undefined;
    },
    summary() {
      const { right, wrong } = stage.state;
      const place = placeOf(stage.state);
      return {
        title: at(
          [t('You won!'), t('Second place!'), t('Third place'), t('Fourth place')],
          place - 1,
        ),
        stars: place === 1 ? (wrong === 0 ? 3 : 2) : Number(place === 2),
        facts: [
          [
            t('Right', { context: 'correct answers' }),
            t('{count} of {total}', { count: right, total: right + wrong }),
          ],
          [
            t('Time'),
            t('{seconds} s', { seconds: Math.round(stage.state.ticks / TICKS_PER_SECOND) }),
          ],
        ],
      };
    },
    endHoldMs: 1100,
  };
}
