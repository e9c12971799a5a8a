/** The word that she is putting together, and the order in which the comb shows its letters. */
import { at, range, type Vec } from '@playloft/engine/rules';
import { type Button, rectAround, sounds, type Stage, type Target } from '@playloft/engine/stage';
import { t } from '../messages';
import { cellsFor, type Fault, faultIn, type Move, starsOf, type State, wordsLeft } from '../rules';
import { HIVE_LETTERS, LONGEST_WORD } from '../spelling';
import { layoutFor } from './layout';
import { BROWN } from './meadow';

interface Speller {
  word(): string;
  spotOf(letter: string): Vec;
  type(letter: string): void;
  cells(): Target[];
  buttons(): Button[];
}

const FAULTS: Record<Fault, string> = {
  short: t('Four letters or more'),
  noMiddle: t('Use the middle letter'),
  repeated: t('Already found'),
  unknown: t('Not in the word list'),
};
/** Where each place of the ring takes its letter from. Every letter gets a new neighbour. */
const SHUFFLE = [0, 3, 5, 2, 6, 4, 1];

export function createSpeller(stage: Stage<State, Move>): Speller {
  let word = '';
  let shown = stage.state.hive;

  const spotOf = (letter: string): Vec => at(layoutFor(stage.size).cells, shown.indexOf(letter));

  function type(letter: string): void {
    const { entry } = layoutFor(stage.size);
    if (!shown.includes(letter)) stage.nudge(entry, t('Not in this hive'));
    else if (word.length === LONGEST_WORD) stage.nudge(entry, t('Ten letters at most'));
    else {
      word += letter;
      stage.sound(sounds.note, { step: word.length, volume: 0.5 });
      stage.effects.ring(spotOf(letter), { radius: 46 });
    }
  }

  function erase(): void {
    word = word.slice(0, -1);
    stage.sound(sounds.tap);
  }

  function shuffle(): void {
    shown = SHUFFLE.map((place) => shown.charAt(place)).join('');
    stage.sound(sounds.whoosh);
  }

  function enter(): void {
    const fault = faultIn(stage.state, word);
    if (fault) stage.nudge(layoutFor(stage.size).entry, FAULTS[fault]);
    else stage.play({ cells: cellsFor(stage.state, word) });
    word = '';
  }

  return {
    word: () => word,
    spotOf,
    type,
    cells: () =>
      range(HIVE_LETTERS).map((cell) => {
        const letter = stage.state.hive.charAt(cell);
        const capital = letter.toUpperCase();
        const left = wordsLeft(stage.state, letter).length;
        return {
          id: letter,
          label:
            cell === 0
              ? t('{letter}, the middle letter. Words left: {left}', { letter: capital, left })
              : t('{letter}. Words left: {left}', { letter: capital, left }),
          area: rectAround(spotOf(letter), layoutFor(stage.size).radius * 1.52),
          choose: () => type(letter),
        };
      }),
    buttons() {
      const { keys, finish } = layoutFor(stage.size);
      const plain = { color: '#fff3c4', ink: BROWN };
      const buttons: Button[] = [
        { id: 'erase', label: t('Delete'), area: at(keys, 0), ...plain, choose: erase },
        { id: 'shuffle', label: t('Shuffle'), area: at(keys, 1), ...plain, choose: shuffle },
        { id: 'enter', label: t('Enter'), area: at(keys, 2), color: '#d9480f', choose: enter },
      ];
      if (starsOf(stage.state) === 0) return buttons;
      const choose = (): void => stage.attempt({ finish: true });
      return [
        ...buttons,
        { id: 'finish', label: t('Finish'), area: finish, color: '#1f6fb0', choose },
      ];
    },
  };
}
