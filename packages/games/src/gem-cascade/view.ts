import { at, type Vec, vec } from '@playloft/engine/rules';
import {
  type Action,
  drawBackdrop,
  type Grid,
  ORIGIN,
  progress,
  sounds,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { areNeighbours, columnOf, type Power, rowOf } from './board';
import { bot } from './bot';
import { t } from './messages';
import { type Cue, isDone, leftOf, levelOf, type Move, type State } from './rules';
import { drawCave, JEWELS } from './view/art';
import { drawCells, drawGoals, drawSockets, type GemStage, gridFor } from './view/board';
import { celebrate } from './view/fireworks';

const POWER_NAMES: Record<Power, string> = {
  row: t('clears a row'),
  column: t('clears a column'),
  bomb: t('bomb'),
  prism: t('prism'),
};

const SWIPE_REACH = 14;
const REFUSAL_MS = 260;
const HEADINGS: Partial<Record<Action, Vec>> = {
  left: xy(-1, 0),
  right: xy(1, 0),
  up: xy(0, -1),
  down: xy(0, 1),
};

function lessonOf(state: State): string {
  if (leftOf(state, 'crate') > 0) return t('Match beside crates to break them');
  return leftOf(state, 'frost') > 0
    ? t('Match on frost to melt it')
    : t('Swap gems to line up three');
}

export function createView(stage: GemStage): View<State, Cue> {
  let selected: number | undefined;
  let refused: (Move & { startMs: number }) | undefined;
  /** A swap asked for in mid-cascade, which is made when the board is still. */
  let queued: Move | undefined;
  const grid = (): Grid => gridFor(stage.size);
  const pathOf = (wanted: Move | undefined): Vec[] =>
    wanted ? [wanted.from, wanted.to].map(grid().centre) : [];
  const opening = stage.fresh ? bot(stage.state) : undefined;

  function trySwap(from: number, to: number | undefined): void {
    selected = undefined;
    if (to === undefined) return;
    if (stage.state.cascade) queued = { from, to };
    else if (!stage.play({ from, to })) {
      refused = { from, to, startMs: stage.timeMs };
      stage.nudge();
    }
  }

  function push(from: number, heading: Vec): void {
    trySwap(
      from,
      grid().indexAt(vec.add(grid().centre(from), vec.scale(heading, grid().cellSize))),
    );
  }

  function choose(place: number): void {
    if (selected !== undefined && areNeighbours(selected, place)) return trySwap(selected, place);
    selected = selected === place || !at(stage.state.cells, place).gem ? undefined : place;
    stage.sound(sounds.tap);
  }

  function leaning(place: number): Vec {
    if (!refused || (place !== refused.from && place !== refused.to)) return ORIGIN;
    const towards = vec.subtract(
      grid().centre(refused.from + refused.to - place),
      grid().centre(place),
    );
    return vec.scale(
      towards,
      0.4 * thereAndBack(progress(stage.timeMs, refused.startMs, REFUSAL_MS)),
    );
  }

  return {
    draw(pen) {
      drawBackdrop(stage, pen, (picture, area) => {
        drawCave(picture, area);
        drawSockets(picture, grid(), stage.state);
      });
      drawCells(stage, pen, grid(), selected, leaning);
      drawGoals(stage, pen, grid());
    },
    steer() {
      if (!queued || stage.state.cascade) return;
      stage.play(queued);
      queued = undefined;
    },
    cue(cue) {
      if (cue.kind === 'cleared') return celebrate(stage, grid(), cue);
      stage.sound(sounds.whoosh);
      if (cue.kind === 'stirred') stage.effects.shout(t('Fresh gems!'), { size: 34 });
      stage.announce(
        t('{movesLeft, plural, one {# move} other {# moves}} left', {
          movesLeft: stage.state.movesLeft,
        }),
      );
    },
    press(start) {
      const place = grid().indexAt(start);
      if (place === undefined) return undefined;
      choose(place);
      return {
        move(point) {
          const { x, y } = vec.subtract(point, start);
          if (selected === place && Math.hypot(x, y) > SWIPE_REACH)
            push(place, Math.abs(x) > Math.abs(y) ? xy(Math.sign(x), 0) : xy(0, Math.sign(y)));
        },
      };
    },
    hover: (point) => grid().indexAt(point) !== undefined,
    key({ action }) {
      const heading = action && HEADINGS[action];
      if (selected === undefined || !heading) return false;
      push(selected, heading);
      return true;
    },
    targets: () =>
      stage.state.cells.flatMap(({ gem, rock, frost }, place) => {
        const what = gem
          ? listed(
              JEWELS[gem.color]?.name,
              !!gem.power && POWER_NAMES[gem.power],
              frost > 0 && t('on frost'),
            )
          : t('crate');
        return rock
          ? []
          : [
              {
                id: String(place),
                label: t('Row {row}, column {column}: {what}', {
                  row: rowOf(place) + 1,
                  column: columnOf(place) + 1,
                  what,
                }),
                area: grid().cell(place),
                choose: () => choose(place),
              },
            ];
      }),
    coach: () =>
      stage.fresh
        ? {
            words: lessonOf(stage.state),
            path: stage.state.level === 1 ? pathOf(opening) : undefined,
          }
        : undefined,
    hint: () => stage.demonstrate(pathOf(bot(stage.state))),
    summary() {
      const { state } = stage;
      const spare = state.movesLeft / levelOf(state).moves;
      return isDone(state)
        ? {
            title: t('Brilliant!'),
            stars: 1 + Number(spare >= 0.12) + Number(spare >= 0.3),
            facts: [[t('Moves to spare'), String(state.movesLeft)]],
          }
        : { title: t('Out of moves') };
    },
    endHoldMs: 1100,
  };
}
