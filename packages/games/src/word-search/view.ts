import { at, vec } from '@playloft/engine/rules';
import {
  chip,
  drawBackdrop,
  easeOut,
  formatScore,
  placed,
  sounds,
  type Sound,
  type Stage,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { THEMES } from '../kits/words/themes';
import { nextTrail } from './bot';
import type { Twist } from './levels';
import { lineBetween, spelling } from './lines';
import { t } from './messages';
import {
  clueFor,
  type Cue,
  isSecret,
  levelOf,
  type Move,
  starsOf,
  type State,
  type Trail,
  wordsLeft,
} from './rules';
import { rarestLead } from './scanning';
import { CRAWL_MS, drawLetters, drawList, drawRibbon, drawTrails } from './view/bed';
import { colorOf, drawBed, drawGarden } from './view/garden';
import { layoutFor } from './view/layout';
import { drawSnail } from './view/snail';
import { createTracing } from './view/tracing';

const SLITHER: Sound = { frequency: 260, volume: 0.3, attack: 0.06, sustain: 0.2, slide: 1.6 };
const LESSONS: Record<Twist, string> = {
  plain: t('Drag along a word from the list'),
  slants: t('Words may run aslant now'),
  backwards: t('Words may run backwards or up'),
  everyWay: t('Words run in all eight directions'),
  decoys: t('Look out for false starts'),
  nibbled: t('A caterpillar ate the list’s vowels'),
  secrets: t('More words are secret. Think of the theme'),
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const level = levelOf(stage.state);
  const layout = (): ReturnType<typeof layoutFor> => layoutFor(stage.size, level);
  const tracing = createTracing(stage, () => layout().grid);
  let hinted: (Trail & { reason: string }) | undefined;
  let homeAtMs = 0;

  /** She leaves her place to lay the trail herself. */
  function crawl({ from, to, word }: Trail): void {
    const { grid } = layout();
    const [start, end] = [grid.centre(from), grid.centre(to)];
    const facing = end.x < start.x ? -1 : 1;
    const angle = vec.angleOf(vec.scale(vec.subtract(end, start), facing));
    homeAtMs = stage.timeMs + CRAWL_MS;
    stage.effects.play(CRAWL_MS, (pen, share) => {
      const spot = vec.mix(start, end, easeOut(share));
      placed(pen, { ...spot, angle, scale: xy(0.6 * facing, 0.6) }, () =>
        placed(pen, { y: 18 }, () => drawSnail(pen, stage.state.look, Math.sin(share * 12))),
      );
    });
    stage.effects.burst(end, {
      colors: [colorOf(stage.state.words.indexOf(word))],
      delayMs: CRAWL_MS,
    });
  }

  function readList(): string {
    const clues = wordsLeft(stage.state).map((word) => clueFor(stage.state, word));
    return t('Still to find: {words}', { words: listed(...clues) });
  }

  function targets(): Target[] {
    const { grid, labels } = layout();
    const squares = stage.state.letters.map((letter, cell): Target => ({
      id: `cell ${cell}`,
      label: squareLabel(level.size, cell, letter.toUpperCase()),
      area: grid.cell(cell),
      focus: () => tracing.aim(grid.centre(cell)),
      choose: () => tracing.choose(cell),
    }));
    const label = readList();
    return [
      ...squares,
      { id: 'list', label, area: at(labels, 0), choose: () => stage.announce(label) },
    ];
  }

  return {
    endHoldMs: 1500,
    draw(pen) {
      const { state } = stage;
      const { board, grid, border, sign, snail } = layout();
      const ends = tracing.ends();
      stage.music(MORNING);
      drawBackdrop(stage, pen, (still, area) => {
        drawGarden(still, area, border.y + border.height - 4);
        drawBed(still, board, grid, state.letters.length);
      });
      drawTrails(stage, pen, grid);
      if (ends) drawRibbon(pen, grid, ends, '#9be15d');
      drawLetters(pen, grid, state.letters);
      drawList(stage, pen);
      const opacity = stage.tweens.value('home', Number(stage.timeMs >= homeAtMs));
      placed(pen, { ...snail, opacity }, () =>
        drawSnail(pen, state.look, stage.calm ? 0 : Math.sin(stage.timeMs / 500)),
      );
      // The sign reads the line back, since a finger hides its end.
      const traced = ends && spelling(state.letters, lineBetween(level.size, ends.from, ends.to));
      chip(pen, traced ? traced.toUpperCase() : at(THEMES, state.theme).name, sign, {
        size: 14,
        background: traced ? '#2a7a3f' : '#7a4a28',
        maxWidth: border.width,
      });
    },
    cue(cue) {
      const { grid } = layout();
      if (cue.kind === 'slip') stage.nudge(grid.centre(cue.cell), t('Not on the list'));
      else if (cue.kind === 'solved') stage.effects.confetti();
      else {
        hinted = undefined;
        crawl(cue.trail);
        stage.sound(SLITHER);
        stage.sound(sounds.note, { step: stage.state.trails.length, delayMs: CRAWL_MS });
        stage.effects.float(grid.centre(cue.trail.from), `+${cue.points}`);
        if (cue.isSecret) stage.effects.shout(t('Secret word!'), { color: '#ffd95e' });
        stage.announce(
          t('Found {word}. {left, plural, one {# word} other {# words}} left', {
            word: cue.trail.word,
            left: cue.left,
          }),
        );
      }
    },
    press: tracing.press,
    hover(point) {
      tracing.aim(point);
      return layout().grid.indexAt(point) !== undefined;
    },
    key({ action }) {
      if (action === 'back') tracing.drop();
      return action === 'back';
    },
    targets,
    coach() {
      const { grid } = layout();
      const shown = hinted ?? (stage.fresh && stage.state.level === 1 && nextTrail(stage.state));
      if (!shown) return stage.fresh ? { words: LESSONS[level.twist] } : undefined;
      return {
        words: hinted?.reason ?? LESSONS.plain,
        path: [grid.centre(shown.from), grid.centre(shown.to)],
      };
    },
    hint() {
      const { state } = stage;
      const listedWords = wordsLeft(state).filter((word) => !isSecret(state, word));
      const { word, letter, count } = rarestLead(
        state.letters,
        listedWords.length > 0 ? listedWords : wordsLeft(state),
      );
      const reason = t('Find {word} by its {letter}: the bed has only {count}', {
        word: word.toUpperCase(),
        letter: letter.toUpperCase(),
        count,
      });
      hinted = { ...nextTrail(state, word), reason };
    },
    undone() {
      hinted = undefined;
      tracing.drop();
    },

    summary: () => ({
      title: t('In full bloom!'),
      stars: starsOf(stage.state),
      facts: [
        [t('Words'), formatScore(stage.state.trails.length)],
        [t('Wrong lines'), formatScore(stage.state.slips)],
      ],
    }),
  };
}
