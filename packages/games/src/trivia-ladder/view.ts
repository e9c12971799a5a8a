import { at, vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  type Coaching,
  drawBackdrop,
  drawButtons,
  drawSlab,
  formatScore,
  inset,
  type Pen,
  placed,
  pressButton,
  type Rect,
  type Sound,
  sounds,
  type Stage,
  text,
  type TextStyle,
  thereAndBack,
  type View,
  wrap,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../kits/arcade/view/tally';
import { MORNING } from '../kits/puzzles/view/music';
import { createPending } from '../kits/puzzles/view/pending';
import { rightOf, RUNGS } from './bank';
import { t } from './messages';
import { type Move, questionIn } from './rules';
import type { Cue, State } from './state';
import { type Layout, layoutFor } from './view/layout';
import { drawGoat, drawMountain, drawRope, ledgeIn } from './view/mountain';
import { type Wording, wordingOf } from './view/wording';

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

  const wording = (): Wording => wordingOf(questionIn(stage.state));
  const right = (): number => rightOf(questionIn(stage.state));
  /** The first hint is the clue, and the second points to the answer too. */
  let hints = 0;
  const pending = createPending<number>(stage);

  function give(answer: number): void {
    if (stage.state.struck.includes(answer) || pending.confirms(answer)) stage.attempt({ answer });
  }

  function colorOf(answer: number): string {
    if (hasEnded() && answer === right()) return '#2fae5a';
    return pending.is(answer) ? '#b8482a' : '#3f58c8';
  }

  function buttons(): Button[] {
    const { struck, lifelines } = stage.state;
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
      ...wording().answers.map((words, answer): Button => ({
        id: `answer ${answer}`,
        label: words || String(answer + 1),
        words: '',
        area: at(layout().answers, answer),
        color: colorOf(answer),
        muted: struck.includes(answer),
        choose: () => give(answer),
      })),
      ...offers,
    ];
  }

  /** Lines that are too many for their place are made smaller. */
  function drawWrapped(
    pen: Pen,
    words: string,
    area: Rect,
    style: TextStyle & { size: number },
  ): void {
    const lines = wrap(pen, words, area.width, style);
    const pitch = 1.25 * style.size;
    if (lines.length * pitch > area.height)
      return drawWrapped(pen, words, area, { ...style, size: style.size - 1 });
    lines.forEach((one, place) => {
      const spot = vec.add(centreOf(area), xy(0, pitch * (place - (lines.length - 1) / 2) - 2));
      text(pen, one, spot, { ...style, maxWidth: area.width });
    });
  }

  function drawQuestion(pen: Pen): void {
    const { card, answers: areas } = layout();
    const { words, answers } = wording();
    drawSlab(pen, card, '#fff8ea', 16);
    drawButtons(pen, buttons());
    placed(pen, { opacity: stage.tweens.value(words, 1, { from: 0 }) }, () => {
      drawWrapped(pen, words, inset(card, 12), QUESTION);
      answers.forEach((answer, place) =>
        drawWrapped(pen, answer, inset(at(areas, place), 6), { size: 19 }),
      );
    });
  }

  function coach(): Coaching | undefined {
    if (hints === 0)
      return stage.fresh ? { words: t('Answer ten questions to reach the top') } : undefined;
    return {
      words: wording().clue,
      path: hints > 1 ? [centreOf(at(layout().answers, right()))] : undefined,
    };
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
      const { slope } = layout();
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) => drawMountain(picture, area, slope));
      drawClimber(pen);
      drawQuestion(pen);
      const ropes = stage.state.lifelines.filter((one) => one === 'rope').length;
      drawTally(pen, xy(50, 22), formatScore(ropes), () => drawRope(pen));
    },
    cue(cue) {
      const { state, effects } = stage;
      pending.drop();
      if (cue.kind === 'wrong')
        return stage.nudge(
          ledgeIn(layout().slope, state.rung),
          state.hasFallen ? undefined : t('The rope holds!'),
        );
      hints = 0;
      if (cue.kind === 'right') {
        const answer = at(wordingOf(cue.question).answers, rightOf(cue.question));
        effects.float(vec.add(centreOf(layout().slope), xy(0, 10)), answer, {
          color: '#b8ff8a',
          size: 24,
        });
      }
      stage.sound(
        cue.kind === 'right' ? HOP : cue.kind === 'helped' ? sounds.whoosh : sounds.cheer,
        { step: state.rung },
      );
      stage.announce(wording().words);
    },
    press: (point) => void pressButton(stage, buttons(), point),
    key({ key, repeat }) {
      const answer = ['1', '2', '3', '4'].indexOf(key);
      if (answer >= 0 && !repeat) give(answer);
      return answer >= 0;
    },
    targets: () => [
      {
        id: 'question',
        label: wording().words,
        area: layout().card,
        choose: () => stage.announce(wording().words),
      },
      ...buttons(),
    ],
    coach: () => pending.coach() ?? coach(),
    undone() {
      hints = 0;
      pending.drop();
    },
    canHint: () => hints < 2,
    hint() {
      hints += 1;
      stage.announce(wording().clue);
    },
    endHoldMs: 1800,
    summary() {
      const { hasFallen, lifelines } = stage.state;
      if (hasFallen)
        return {
          title: t('Down you go!'),
          stars: 0,
          facts: [[t('The answer was'), at(wording().answers, right())]],
        };
      return {
        title: t('The summit!'),
        stars: 1 + Math.floor(lifelines.length / 2),
        facts: [[t('Lifelines left'), formatScore(lifelines.length)]],
      };
    },
  };
}
