import { at, vec } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  disc,
  drawBackdrop,
  drawButtons,
  easeInOut,
  formatScore,
  type Pen,
  placed,
  pressButton,
  pulse,
  type Sound,
  sounds,
  type Stage,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { MORNING } from '../kits/puzzles/view/music';
import { ALPHABET } from '../kits/words/alphabet';
import { commonWordsOf, WORDS } from './hives';
import { t } from './messages';
import {
  type Cue,
  jarOf,
  type Move,
  POINTS_A_DROP,
  rankOf,
  starsOf,
  type State,
  wordsLeft,
} from './rules';
import { usesAll } from './spelling';
import { drawBee, drawJar } from './view/bee';
import { easiestWord, hintWords } from './view/hint';
import { layoutFor } from './view/layout';
import { drawNote, drawRanks, RANKS } from './view/ledger';
import { BROWN, drawCell, drawMeadow, drawWax } from './view/meadow';
import { createSpeller } from './view/speller';

const GLOOP: Sound = { frequency: 190, volume: 0.5, attack: 0.02, release: 0.16, slide: 3 };
const BUZZ: Sound = {
  frequency: 170,
  volume: 0.2,
  wave: 'saw',
  sustain: 0.25,
  slide: 0.6,
  muffle: 900,
};
const POUR_MS = 480;
const KEY_BUTTONS: Record<string, string> = {
  Enter: 'enter',
  NumpadEnter: 'enter',
  Backspace: 'erase',
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const speller = createSpeller(stage);
  let isNoteOpen = false;
  /** Each hint gives one more letter of the same word. */
  let hinted: { word: string; letters: number } | undefined;

  function targets(): Target[] {
    const { note, openNote } = layoutFor(stage.size);
    const list: Target = {
      id: 'note',
      label: t('Words found: {words}', { words: listed(...stage.state.found) }),
      area: isNoteOpen ? openNote : note,
      choose: () => (isNoteOpen = !isNoteOpen),
    };
    return [...speller.cells(), ...speller.buttons(), list];
  }

  function drawComb(pen: Pen): void {
    const { state, tweens } = stage;
    const { radius } = layoutFor(stage.size);
    for (const [cell, letter] of state.hive.split('').entries()) {
      const all = commonWordsOf(state.hive).filter((word) => word.startsWith(letter)).length;
      const left = wordsLeft(state, letter).length;
      const filled = tweens.value(`honey ${letter}`, all && 1 - left / all, {
        durationMs: POUR_MS,
      });
      const squash = tweens.value(`press ${letter}`, speller.word().endsWith(letter) ? 0.92 : 1);
      const spot = tweens.point(`cell ${letter}`, speller.spotOf(letter), { durationMs: 260 });
      placed(pen, { ...spot, scale: (squash * radius) / 48 }, () =>
        drawCell(pen, { letter, isMiddle: cell === 0, filled, left }),
      );
    }
  }

  /** She follows the letters, and keeps to the edge of a cell so as to hide none. */
  function drawMabel(pen: Pen): void {
    const last = speller.word().slice(-1);
    const goal = last ? vec.add(speller.spotOf(last), xy(42, -34)) : layoutFor(stage.size).perch;
    const { x, y } = stage.tweens.point('bee', goal, { durationMs: 240 });
    const scale = stage.tweens.value('bee size', last ? 0.6 : 1.05);
    const timeMs = stage.calm ? 0 : stage.timeMs;
    placed(pen, { x, y: y + 3 * Math.sin(timeMs / 320), scale }, () =>
      drawBee(pen, stage.state.look, pulse(timeMs, 340)),
    );
  }

  function pour(word: string): void {
    const { jar } = layoutFor(stage.size);
    for (const [place, letter] of word.split('').entries()) {
      const from = speller.spotOf(letter);
      const paint = (pen: Pen, share: number): void => {
        const spot = vec.mix(from, xy(jar.x, jar.y - 60 * jar.scale), easeInOut(share));
        disc(pen, spot, 7, { fill: '#ffb81f', stroke: BROWN, width: 1.5 });
      };
      stage.effects.play(POUR_MS, paint, place * 45);
    }
    stage.sound(GLOOP, { step: word.length - 4, delayMs: POUR_MS });
  }

  return {
    endHoldMs: 1500,
    draw(pen) {
      const { state } = stage;
      const { cells, radius, ranks, note, openNote, jar, entry } = layoutFor(stage.size);
      const share = stage.tweens.value('jar', Math.min(1, state.honey / jarOf(state)), {
        durationMs: 700,
      });
      stage.music(MORNING);
      drawBackdrop(stage, pen, (still, area) => {
        drawMeadow(still, area, state.level);
        drawWax(still, cells, radius);
      });
      drawComb(pen);
      placed(pen, jar, () => drawJar(pen, share));
      drawButtons(pen, speller.buttons());
      drawMabel(pen);
      if (speller.word())
        chip(pen, speller.word().toUpperCase(), entry, {
          size: 24,
          color: BROWN,
          background: '#ffffff',
        });
      if (!WORDS.isHere()) return;
      drawRanks(pen, ranks, state, share);
      drawNote(pen, isNoteOpen || state.isFinished ? openNote : note, state);
    },
    cue(cue) {
      const { entry } = layoutFor(stage.size);
      if (cue.kind === 'found') {
        const points = POINTS_A_DROP * cue.honey;
        if (cue.word === hinted?.word) hinted = undefined;
        pour(cue.word);
        stage.sound(sounds.coin);
        stage.effects.float(
          entry,
          cue.isRare ? t('Rare word +{points}', { points }) : `+${points}`,
        );
        stage.announce(t('{word}: {points} points', { word: cue.word, points }));
        if (cue.usesAll) stage.effects.shout(t('All seven!'));
      } else if (cue.kind === 'sealed') {
        stage.effects.burst(speller.spotOf(cue.letter), {
          colors: ['#ffd766', '#ffffff'],
          form: 'spark',
        });
        stage.effects.float(speller.spotOf(cue.letter), t('Sealed!'));
      } else if (cue.kind === 'promoted') {
        stage.sound(BUZZ, { step: cue.rank });
        stage.effects.after(700, () =>
          stage.effects.shout(at(RANKS, cue.rank), { color: '#ffd766' }),
        );
      } else stage.effects.confetti();
    },
    press(point) {
      pressButton(stage, targets(), point);
      return undefined;
    },
    hover: (point) => targetAt(targets(), point) !== undefined,
    key({ key, code, repeat }) {
      const isLetter = ALPHABET.includes(key);
      const button = speller.buttons().find(({ id }) => id === KEY_BUTTONS[code]);
      if (isLetter && !repeat) speller.type(key);
      else if (!repeat || button?.id === 'erase') button?.choose();
      return isLetter || button !== undefined;
    },
    targets,
    coach() {
      if (hinted) return { words: hintWords(stage.state, hinted.word, hinted.letters) };
      if (!stage.fresh || !WORDS.isHere()) return undefined;
      if (stage.state.level > 1) return { words: t('Every word needs the middle letter') };
      const word = at(commonWordsOf(stage.state.hive), 0);
      const words = t('Use the middle letter. Try {word}', { word: word.toUpperCase() });
      if (!word.startsWith(speller.word())) return { words };
      const next = word.charAt(speller.word().length);
      return {
        words,
        path: [next ? speller.spotOf(next) : centreOf(at(layoutFor(stage.size).keys, 2))],
      };
    },
    hint() {
      hinted = {
        word: hinted?.word ?? easiestWord(stage.state),
        letters: (hinted?.letters ?? 1) + 1,
      };
    },
    undone: () => (hinted = undefined),

    summary: () => ({
      title: at(RANKS, rankOf(stage.state)),
      stars: starsOf(stage.state),
      facts: [
        [t('Words'), formatScore(stage.state.found.length)],
        [t('All seven'), (commonWordsOf(stage.state.hive).find(usesAll) ?? '').toUpperCase()],
      ],
    }),
  };
}
