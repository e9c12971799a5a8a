import { range } from '@playloft/engine/rules';
import {
  type AtTable,
  chip,
  drawBackdrop,
  type Grid,
  gridIn,
  nameAt,
  rect,
  sounds,
  type Stage,
  type StageSize,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Cue, isBare, LONGEST_ROW, type Move, movesIn, ROWS, type State } from './match';
import { t } from './messages';
import { drawPebble, drawSand } from './view/art';

export function gridFor({ width, height }: StageSize): Grid {
  return gridIn(rect(8, 52, width - 16, height - 64), LONGEST_ROW, ROWS);
}

export function createView(stage: Stage<AtTable<State>, Move>): View<AtTable<State>, Cue> {
  function nameOf(seat: number): string {
    const { party } = stage.state;
    const isPerson = party.sitters[seat] === 'person';
    return nameAt(
      party,
      seat,
      isPerson ? t('Player {number}', { number: seat + 1 }) : t('Computer'),
    );
  }

  const targets = (): Target[] =>
    movesIn(stage.state).map(({ row, keep }) => ({
      id: `${row} ${keep}`,
      label: t('Leave {keep} in row {row}', { keep, row: row + 1 }),
      area: gridFor(stage.size).cell(row * LONGEST_ROW + keep),
      choose: () => stage.attempt({ row, keep }),
    }));

  return {
    draw(pen) {
      const { rows, turn, party } = stage.state;
      const grid = gridFor(stage.size);
      drawBackdrop(stage, pen, drawSand);
      rows.forEach((count, row) => {
        for (const place of range(LONGEST_ROW)) {
          const size = stage.tweens.value(`${row} ${place}`, Number(place < count));
          const centre = grid.centre(row * LONGEST_ROW + place);
          if (size > 0) drawPebble(pen, centre, size * grid.cellSize * 0.42, row);
        }
      });
      const prompt =
        turn === party.you ? t('Your turn') : t('{name} to play', { name: nameOf(turn) });
      if (!isBare(rows)) chip(pen, prompt, xy(stage.size.width / 2, 28));
    },
    cue({ seat, row, taken }) {
      stage.sound(sounds.clack);
      stage.announce(
        t('{name} took {taken} from row {row}', { name: nameOf(seat), taken, row: row + 1 }),
      );
    },
    press: (point) => ({ release: () => targetAt(targets(), point)?.choose() }),
    hover: (point) => targetAt(targets(), point) !== undefined,
    targets,
    coach: () => (stage.fresh ? { words: t('Take the last pebble to win') } : undefined),
    summary: () =>
      isBare(stage.state.rows)
        ? { title: t('{name} won', { name: nameOf(1 - stage.state.turn) }) }
        : {},
  };
}
