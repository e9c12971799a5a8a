import { at, clamp, range } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  easeBack,
  fade,
  type Grid,
  inset,
  type Pen,
  placed,
  pressButton,
  progress,
  pulse,
  rectAround,
  sounds,
  type Stage,
  targetAt,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { t } from './messages';
import {
  type Cue,
  isSolved,
  MOST_GUESSES,
  type Move,
  move,
  objectionTo,
  type State,
} from './rules';
import { drawTile, drawWall, PALETTE, TILE } from './view/art';
import { layoutFor } from './view/layout';
import { type Mark, marksOf, WORD_LENGTH } from './words';

const MARK_NAMES: Record<Mark, string> = {
  right: t('right', { context: 'correct' }),
  elsewhere: t('elsewhere'),
  absent: t('absent'),
};
const KEY_NAMES: Partial<Record<string, string>> = {
  enter: t('Enter', { context: 'the key' }),
  backspace: t('Delete', { context: 'the key' }),
};

type WordStage = Stage<State, Move>;

const FLIP_MS = 320;
const FLIP_GAP_MS = 150;
const REVEAL_MS = FLIP_MS + FLIP_GAP_MS * (WORD_LENGTH - 1);
const PRAISE = [
  t('Genius!'),
  t('Brilliant!'),
  t('Splendid!'),
  t('Well done!'),
  t('Got it!'),
  t('Phew!'),
];
const SQUARES: Record<Mark, string> = { right: '🟩', elsewhere: '🟨', absent: '⬛' };
const BEST_FIRST: Mark[] = ['right', 'elsewhere', 'absent'];

function bestMarkOf(letter: string, guesses: readonly string[], answer: string): Mark | undefined {
  const marks = guesses.flatMap((guess) =>
    marksOf(guess, answer).filter((_, place) => guess[place] === letter),
  );
  return BEST_FIRST.find((mark) => marks.includes(mark));
}

/** `ageMs` is the time since the last guess, whose tiles turn over one by one. */
function drawRows(stage: WordStage, pen: Pen, grid: Grid, ageMs: number): void {
  const { guesses, typed, answer } = stage.state;
  [...guesses, typed].forEach((word, row) => {
    const marks = row < guesses.length ? marksOf(word, answer) : [];
    word.split('').forEach((letter, place) => {
      const cell = row * WORD_LENGTH + place;
      const sinceMs = row === guesses.length - 1 ? ageMs - place * FLIP_GAP_MS : Infinity;
      const turned = progress(sinceMs, 0, FLIP_MS);
      const hop =
        word === answer ? thereAndBack(progress(sinceMs, REVEAL_MS - place * 80, 380)) : 0;
      const size =
        (grid.cellSize / 62) *
        stage.tweens.value(`tile ${cell}`, 1, { from: 0.6, easing: easeBack });
      const mark = turned > 0.5 ? marks[place] : undefined;
      const { x, y } = grid.centre(cell);
      placed(
        pen,
        { x, y: y - 20 * hop, scale: xy(size, size * Math.max(0.02, Math.abs(1 - 2 * turned))) },
        () => {
          stage.cached(pen, `${letter} ${mark}`, TILE, (sprite) => drawTile(sprite, letter, mark));
        },
      );
    });
  });
  if (typed.length === WORD_LENGTH || guesses.length === MOST_GUESSES || isSolved(stage.state))
    return;
  const cursor = stage.tweens.point(
    'cursor',
    grid.centre(guesses.length * WORD_LENGTH + typed.length),
    { durationMs: 110 },
  );
  box(pen, rectAround(cursor, grid.cellSize * 0.9), 11, {
    stroke: fade('#7df5c8', 0.5 + 0.5 * pulse(stage.timeMs, 1200)),
    width: 2.5,
  });
}

function reveal(stage: WordStage): void {
  const { guesses, answer } = stage.state;
  const guess = guesses.at(-1) ?? '';
  const marks = marksOf(guess, answer);
  marks.forEach((mark, place) =>
    stage.sound(mark === 'absent' ? sounds.place : sounds.note, {
      step: mark === 'right' ? 3 + place : 0,
      delayMs: FLIP_MS / 2 + place * FLIP_GAP_MS,
    }),
  );
  stage.announce(
    listed(
      ...marks.map((mark, place) =>
        t('{letter} {mark}', { letter: at(guess, place), mark: MARK_NAMES[mark] }),
      ),
    ),
  );
  if (guess === answer)
    stage.effects.after(REVEAL_MS, () => stage.effects.shout(at(PRAISE, guesses.length - 1)));
}

export function createView(stage: WordStage): View<State, Cue> {
  let guessedMs = -Infinity;

  function type(key: string): void {
    const { grid } = layoutFor(stage.size);
    const row = Math.min(stage.state.guesses.length, MOST_GUESSES - 1);
    stage.attempt(
      { key },
      grid.centre(row * WORD_LENGTH + 2),
      key === 'enter' ? objectionTo(stage.state) : undefined,
    );
  }

  function keys(): Button[] {
    const { guesses, answer } = stage.state;
    const shown = stage.timeMs - guessedMs < REVEAL_MS ? guesses.slice(0, -1) : guesses;
    return layoutFor(stage.size).keys.map(({ key, area }) => {
      const mark = bestMarkOf(key, shown, answer);
      const look =
        key.length > 1
          ? { words: KEY_NAMES[key], color: '#2f7fd0', textSize: 13 }
          : {
              words: key.toUpperCase(),
              color: mark ? PALETTE[mark] : '#dcebea',
              ink: mark === 'right' || mark === 'absent' ? '#ffffff' : PALETTE.ink,
              textSize: 20,
            };
      return {
        ...look,
        id: key,
        label: listed(KEY_NAMES[key] ?? key, mark && MARK_NAMES[mark]),
        area,
        muted: mark === 'absent',
        choose: () => type(key),
      };
    });
  }

  return {
    draw(pen) {
      const { grid } = layoutFor(stage.size);
      drawBackdrop(stage, pen, (picture, area) => {
        drawWall(picture, area);
        for (const cell of range(WORD_LENGTH * MOST_GUESSES)) {
          box(picture, inset(grid.cell(cell), grid.cellSize * 0.05), 11, {
            fill: PALETTE.blank,
            stroke: fade('#ffffff', 0.14),
            width: 1.5,
          });
        }
      });
      drawRows(stage, pen, grid, stage.timeMs - guessedMs);
      drawButtons(pen, keys());
    },
    cue(cue) {
      if (cue.kind === 'typed') return stage.sound(sounds.tap);
      guessedMs = stage.timeMs;
      reveal(stage);
    },
    press: (point) => void pressButton(stage, keys(), point),
    hover: (point) => targetAt(keys(), point) !== undefined,
    targets: keys,
    key({ key }) {
      const used = move.safeParse({ key }).success;
      if (used) type(key);
      return used;
    },
    coach() {
      const { keys: areas } = layoutFor(stage.size);
      return stage.fresh
        ? {
            words: t('Type any five-letter word'),
            path: [centreOf(at(areas, 11).area)],
          }
        : undefined;
    },
    summary() {
      const { answer, guesses } = stage.state;
      const word = [t('The word'), answer.toUpperCase()] as const;
      if (!isSolved(stage.state)) return { title: t('Not this time'), facts: [word] };
      return {
        title: at(PRAISE, guesses.length - 1),
        stars: clamp(7 - guesses.length, 1, 3),
        tally: guesses.length,
        shared: guesses.map((guess) =>
          marksOf(guess, answer)
            .map((mark) => SQUARES[mark])
            .join(''),
        ),
        facts: [word, [t('Guesses'), String(guesses.length)]],
      };
    },
    endHoldMs: 2200,
  };
}
