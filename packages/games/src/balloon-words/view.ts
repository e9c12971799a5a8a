import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  formatScore,
  inset,
  placed,
  pressButton,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { INK } from '../kits/arcade/view/toon';
import { EVENING, MORNING } from '../kits/puzzles/view/music';
import { createPending } from '../kits/puzzles/view/pending';
import { ALPHABET, lettersIn } from '../kits/words/alphabet';
import type { Stretch } from './levels';
import { t } from './messages';
import { isSpelt, isTried, likeliestLetter, patternOf, wordsThatFit } from './riddle';
import { type Cue, flightOf, hasLanded, type Move, riddleUp, starsOf, type State } from './rules';
import { drawCountry, drawEnvelope, drawMailbox } from './view/country';
import { createFlyer } from './view/flyer';
import { layoutFor } from './view/layout';
import { clueOf, drawClue, drawPump, drawWord } from './view/letters';

const BANG: Sound = { frequency: 320, volume: 0.6, release: 0.09, noise: 6, slide: -3 };
const SQUEAK: Sound = { frequency: 380, volume: 0.35, attack: 0.05, sustain: 0.14, slide: 2.4 };
const LESSONS: Record<Stretch, string> = {
  meadow: t('Pick letters to spell the word'),
  coast: t('Only the first letter is given now'),
  canyon: t('No letters are given. Try a vowel'),
  peaks: t('Clouds hide the clue for three guesses'),
  night: t('Gusts! A wrong vowel pops two balloons'),
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const flight = flightOf(stage.state);
  const flyer = createFlyer(stage);
  const pending = createPending<string>(stage);
  let hinted: string | undefined;

  const keyAt = (letter: string): Button['area'] =>
    at(layoutFor(stage.size).keys, ALPHABET.indexOf(letter));

  function letterKey(letter: string): Button {
    const riddle = riddleUp(stage.state);
    const words = letter.toUpperCase();
    const isUsed = isTried(riddle, letter);
    const isRight = riddle.word.includes(letter);
    const unusedColor = letter === hinted ? '#ffd23f' : '#a8dcff';
    const verdict = isRight ? t('in the word') : t('not in the word');
    return {
      id: letter,
      words,
      label: isUsed ? listed(words, verdict) : words,
      area: keyAt(letter),
      color: isUsed
        ? isRight
          ? '#7ee6a8'
          : '#d9d0c0'
        : pending.is(letter)
          ? '#ff9a52'
          : unusedColor,
      ink: INK,
      textSize: 23,
      muted: isUsed,
      choose() {
        if (isUsed || pending.confirms(letter))
          stage.attempt({ letter }, centreOf(keyAt(letter)), t('Already tried'));
      },
    };
  }

  function buttons(): Button[] {
    if (hasLanded(stage.state) || !isSpelt(riddleUp(stage.state))) return ALPHABET.map(letterKey);
    return [
      {
        id: 'onward',
        label: t('Fly on!'),
        area: rectAround(centreOf(layoutFor(stage.size).keypad), 220, 70),
        color: '#e63946',
        textSize: 28,
        first: true,
        choose: () => stage.play({ onward: true }),
      },
    ];
  }

  function readOut(): void {
    const letters = patternOf(riddleUp(stage.state)).toUpperCase().split('');
    stage.announce(
      t('{clue}: {letters}. Balloons: {balloons}', {
        clue: clueOf(stage.state),
        letters: letters.map((letter) => (letter === '_' ? t('blank') : letter)).join(' '),
        balloons: stage.state.balloons,
      }),
    );
  }

  function hintWords(letter: string): string {
    const fitting = wordsThatFit(riddleUp(stage.state), flight);
    return t(
      '{all, plural, one {The one word that fits has {letter}} other {{letter} is in {some} of my # words that fit}}',
      {
        letter: letter.toUpperCase(),
        some: fitting.filter((word) => word.includes(letter)).length,
        all: fitting.length,
      },
    );
  }

  return {
    endHoldMs: 1600,
    draw(pen) {
      const { sky, envelope } = layoutFor(stage.size);
      stage.music(flight.stretch === 'night' ? EVENING : MORNING);
      drawBackdrop(stage, pen, (still, area) =>
        drawCountry(still, area, sky.height - 8, flight.stretch),
      );
      flyer.draw(pen);
      box(pen, rect(5, 6, 36, stage.state.riddles.length * 33 + 8), 14, '#251a3f50');
      for (const [stop, riddle] of stage.state.riddles.entries())
        placed(pen, { x: 22, y: 26 + stop * 33 }, () => drawMailbox(pen, isSpelt(riddle)));
      stage.cached(pen, 'envelope', inset(envelope, -6), (still) => drawEnvelope(still, envelope));
      drawClue(stage, pen);
      drawWord(stage, pen);
      drawButtons(pen, buttons());
      if (!isSpelt(riddleUp(stage.state))) drawPump(stage, pen);
    },
    cue(cue) {
      const word = centreOf(layoutFor(stage.size).word);
      hinted = undefined;
      if (cue.kind === 'right') {
        stage.sound(sounds.note, { step: Math.min(cue.streak, 10) });
        stage.effects.float(centreOf(keyAt(cue.letter)), `+${cue.points}`);
        if (cue.isPumped) stage.sound(SQUEAK, { delayMs: 120 });
      } else if (cue.kind === 'wrong') {
        stage.sound(BANG);
        stage.effects.shake(2 * cue.popped);
        flyer.pop(cue.popped);
      } else if (cue.kind === 'spelt') {
        stage.sound(sounds.coin, { delayMs: 160 });
        stage.effects.burst(word, { colors: ['#e63946', '#2f5fd0', '#ffd23f'], reach: 150 });
        if (cue.isClean) stage.effects.shout(t('Not one pop!'), { y: 50, size: 32 });
      } else if (cue.kind === 'onward') stage.sound(sounds.whoosh);
      else stage.effects.confetti();
      readOut();
    },
    press(point) {
      pressButton(stage, buttons(), point);
      return undefined;
    },
    hover: (point) => targetAt(buttons(), point) !== undefined,
    key({ key, action, repeat }) {
      const isLetter = ALPHABET.includes(key);
      const wanted = isLetter ? key : action === 'confirm' && 'onward';
      const button = buttons().find(({ id }) => id === wanted);
      if (!repeat) button?.choose();
      return isLetter || button !== undefined;
    },
    targets: buttons,
    undone() {
      hinted = undefined;
      pending.drop();
      readOut();
    },

    coach() {
      if (pending.coach()) return pending.coach();
      if (hinted) return { words: hintWords(hinted), path: [centreOf(keyAt(hinted))] };
      return stage.fresh ? { words: LESSONS[flight.stretch] } : undefined;
    },
    canHint: () => stage.state.balloons > 0 && !isSpelt(riddleUp(stage.state)),
    hint() {
      const riddle = riddleUp(stage.state);
      hinted = likeliestLetter(riddle, flight, lettersIn(riddle.word));
    },
    summary() {
      const { state } = stage;
      const misses = [t('Misses'), formatScore(state.misses)] as const;
      if (hasLanded(state))
        return {
          title: t('All delivered!'),
          stars: starsOf(state),
          facts: [misses, [t('Balloons left'), formatScore(state.balloons)]],
        };
      return {
        title: t('A soft landing'),
        facts: [[t('The word was'), riddleUp(state).word.toUpperCase()], misses],
      };
    },
  };
}
