/**
 * A pond is laid by walking a program, and putting a stone under each step. In a program `F` steps,
 * `T` and `U` are the two turns either way round, `n` and `m` are counts, `?` is `if`, `P` calls the
 * routine, and the routine follows a slash. `x` is any count and `y` any turn, drawn afresh each time.
 */
import { at, type Rng, type Vec } from '@playloft/engine/rules';
import { COUNTS, isAt, traceOf } from './machine';
import { t } from './messages';
import { type Card, CARDS, type Pond, type Program, type Row } from './state';

interface Level {
  name: string;
  answer: string;
  /** What lays the stones, if the answer feels its way. */ survey: string;
}

const LETTERS: Record<string, Card> = {
  F: 'step',
  '?': 'if',
  P: 'call',
  2: 'twice',
  3: 'thrice',
  4: 'fourfold',
};
/** The levels after these are wild ponds, whose programs are made up too. */
const LESSON_COUNT = 20;
const WIDEST = 8;
const SPARE_SLOTS = 1;
export const MOST_SLOTS = 7;

function lesson(name: string, answer: string, survey = answer): Level {
  return { name, answer, survey };
}

export const LEVELS: readonly Level[] = [
  lesson(t('First Steps'), 'FFF'),
  lesson(t('Round the Corner'), 'FFTF'),
  lesson(t('This Way and That'), 'FTFFUF/'),
  lesson(t('Counting'), '4FT3F'),
  lesson(t('Long Legs'), 'nFTmFFF'),
  lesson(t('There and Across'), '4FTFTnF'),
  lesson(t('A Routine'), 'PP/FTFUF'),
  lesson(t('Stairs'), '4P/FTFU'),
  lesson(t('Round the Square'), '4P/nFT'),
  lesson(t('Wide Stairs'), '3PF/FFTFU'),
  lesson(t('Petals'), '4P/FTFUFT'),
  lesson(t('Up and Down'), '2PT2P/FTFU'),
  lesson(t('Meander'), 'PTPUPUP/nF'),
  lesson(t('At the Edge'), '44P/?TF', 'nFTmFFTFFT'),
  lesson(t('Again and Again'), 'P/?TFP', '4FFT4FTnFTFF'),
  lesson(t('Spokes'), '4P/2FTT2FT'),
  lesson(t('Snail Shell'), 'P/?TFP', '4FFFT4FFT4FFT3FTnF'),
  lesson(t('Windmill'), '4P/nFUFTT'),
  lesson(t('Feel the Way'), 'P/?T?2TFP', '3FTFFUnFTFFUF'),
  lesson(t('The Maze'), 'P/?T?2TFP', 'nFT3FUFFUmFTFFTF'),
  lesson(t('Wild Brook'), 'xFyxFyF'),
  lesson(t('Wild Pond'), 'PyPyxF/xFyxF'),
  lesson(t('Wild Marsh'), 'xPyxP/FyFy'),
];

function programOf(letters: string, choices: Record<string, Card>): Program {
  const [main = [], routine = []] = letters
    .split('/')
    .map((row) => row.split('').flatMap((letter) => choices[letter] ?? []));
  return { main, routine };
}

function layPond(rng: Rng, level: Level): Pond {
  const answer = level.answer.replace(/[xy]/g, (wild) =>
    rng.pick(wild === 'x' ? ['2', '3', '4'] : ['T', 'U']),
  );
  const survey = level.survey === level.answer ? answer : level.survey;
  const [turn = 'left', otherTurn = 'right'] = rng.shuffled(['left', 'right'] as const);
  const count = (): Card => rng.pick(['twice', 'thrice', 'fourfold'] as const);
  const choices = { ...LETTERS, T: turn, U: otherTurn, n: count(), m: count() };
  const start = { x: 0, y: 0, facing: rng.int(0, 3) };
  const walk = [
    start,
    ...traceOf(programOf(survey, choices), start).beats.map(({ robot }) => robot),
  ];
  const distinct = (places: readonly Vec[]): Vec[] =>
    places
      .filter((place, index) => places.findIndex((other) => isAt(other, place)) === index)
      .map(({ x, y }) => ({ x, y }));
  const corners = walk.filter(
    (robot, index) => !isAt(robot, start) && isAt(robot, walk[index + 1] ?? robot),
  );
  return {
    stones: distinct(walk),
    buds: distinct(corners),
    start,
    answer: programOf(answer, choices),
  };
}

export function boundsOf(stones: readonly Vec[]): Vec & { width: number; height: number } {
  const [xs, ys] = [stones.map(({ x }) => x), stones.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** A wild pond whose walk treads its own stones again would have a much shorter answer. */
function isWinding({ answer, start, stones }: Pond): boolean {
  const steps = traceOf(answer, start).beats.filter(
    ({ row, slot }) => answer[row][slot] === 'step',
  );
  return stones.length >= steps.length;
}

/** It is kept only if it fits, and the answer waters it. */
export function makePond(rng: Rng, level: number): Pond {
  for (;;) {
    const pond = layPond(rng, at(LEVELS, level - 1));
    const { width, height } = boundsOf(pond.stones);
    if (
      Math.max(width, height) <= WIDEST &&
      (level <= LESSON_COUNT || isWinding(pond)) &&
      traceOf(pond.answer, pond.start, pond).outcome === 'watered'
    )
      return pond;
  }
}

export function slotsOf({ answer }: Pond, row: Row): number {
  return answer[row].length === 0 ? 0 : Math.min(MOST_SLOTS, answer[row].length + SPARE_SLOTS);
}

/** Every card that this level, or an earlier one, has needed. */
export function cardsAt(level: number): Card[] {
  const letters = LEVELS.slice(0, level)
    .map(({ answer }) => answer)
    .join('');
  const isKnown = (card: Card): boolean =>
    card in COUNTS
      ? /\d/.test(letters)
      : card === 'if'
        ? letters.includes('?')
        : card !== 'call' || letters.includes('P');
  return CARDS.filter(isKnown);
}
