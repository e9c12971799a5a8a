import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  chip,
  disc,
  drawBackdrop,
  easeBack,
  fade,
  type Grid,
  inset,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  sounds,
  type Target,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { bot } from './bot';
import { levelOf } from './levels';
import { t } from './messages';
import { type Cue, dotsOf, filledShare, isJoined, pathsWith, type State } from './rules';
import {
  drawBead,
  drawButton,
  drawCloth,
  drawPincushion,
  drawQuilt,
  drawSeam,
  drawYarn,
  letterOf,
  PALETTE,
  YARNS,
} from './view/art';
import { createNeedle, gridFor, type QuiltStage } from './view/needle';

const RIPPLE_MS = 35;

function joinedPairs(state: State): number {
  return state.solution.filter((_, pair) => isJoined(state, pair)).length;
}

function drawTallies(
  { state, size }: QuiltStage,
  pen: Pen,
  { area }: Grid,
  paths: number[][],
): void {
  const tallies = [
    t('Pairs {count}/{total}', { count: joinedPairs(state), total: paths.length }),
    t('Filled {percent}%', { percent: Math.round(100 * filledShare(state, paths)) }),
    t('Strokes {strokes}', { strokes: state.strokes }),
  ];
  tallies.forEach((words, index) => {
    const spot = size.portrait
      ? { x: size.width / 2 + 114 * (index - 1), y: area.y - 42 }
      : { x: area.x - 88, y: area.y + 14 + 40 * index };
    chip(pen, words, spot, { size: 15, background: PALETTE.quilt });
  });
}

function drawThreads(stage: QuiltStage, pen: Pen, grid: Grid, paths: number[][]): void {
  const { state, tweens } = stage;
  paths.forEach((path, pair) => {
    if (path.length < 2) return;
    for (const cell of path)
      box(pen, inset(grid.cell(cell), 0.8), grid.cellSize * 0.16, fade(at(YARNS, pair), 0.2));
    const points = path.map((cell) => grid.centre(cell));
    const tip = tweens.point(`tip ${pair}`, at(points, points.length - 1), { durationMs: 60 });
    drawYarn(pen, points.with(-1, tip), grid.cellSize * 0.34, pair);
  });
  paths.forEach((path, pair) => {
    const scale = tweens.value(`button ${pair}`, isJoined(state, pair, path) ? 0.86 : 0.74, {
      from: 0,
      delayMs: stage.fresh ? 40 * pair : 0,
      easing: easeBack,
      durationMs: 260,
    });
    for (const dot of dotsOf(state, pair)) {
      placed(pen, { ...grid.centre(dot), scale: (scale * grid.cellSize) / 40 }, () => {
        stage.cached(pen, `button ${pair}`, rectAround(ORIGIN, 56), (sprite) =>
          drawButton(sprite, pair),
        );
      });
    }
  });
}

export function createView(stage: QuiltStage): View<State, Cue> {
  const { side } = levelOf(stage.state);
  const needle = createNeedle(stage);
  const grid = (): Grid => gridFor(stage.size, side);
  const nextThread = (): Vec[] => bot(stage.state)?.path.map((cell) => grid().centre(cell)) ?? [];

  function buttons(): Target[] {
    return stage.state.solution.flatMap((_, pair) =>
      dotsOf(stage.state, pair).map((dot) => ({
        id: String(dot),
        label: listed(
          t('Button {letter}, row {row}, column {column}', {
            letter: letterOf(pair),
            row: Math.floor(dot / side) + 1,
            column: (dot % side) + 1,
          }),
          isJoined(stage.state, pair) && t('joined'),
        ),
        area: grid().cell(dot),
        choose: () => needle.take(dot),
      })),
    );
  }

  return {
    draw(pen) {
      const { state } = stage;
      const cells = grid();
      const stroke = needle.stroke();
      const paths = stroke ? pathsWith(state, stroke) : state.paths;
      drawBackdrop(stage, pen, (picture) => {
        drawCloth(picture, stage.size);
        drawQuilt(picture, cells, side);
        for (const seam of state.seams ?? [])
          drawSeam(picture, cells.centre(at(seam, 0)), cells.centre(at(seam, 1)));
        for (const stud of state.studs)
          placed(picture, { ...cells.centre(stud), scale: cells.cellSize / 46 }, () =>
            drawPincushion(picture),
          );
      });
      drawTallies(stage, pen, cells, paths);
      drawThreads(stage, pen, cells, paths);
      for (const { cell, pair } of state.beads ?? [])
        placed(pen, { ...cells.centre(cell), scale: cells.cellSize / 40 }, () =>
          drawBead(pen, pair),
        );
      // Wider than a fingertip, so that the colour in hand always shows.
      if (stroke)
        disc(
          pen,
          cells.centre(at(stroke.path, stroke.path.length - 1)),
          42,
          fade(at(YARNS, stroke.pair), 0.25),
        );
    },
    cue({ pair, joined }) {
      if (!joined) return;
      stage.sound(sounds.note, { step: joinedPairs(stage.state) });
      stage.announce(t('{letter} joined', { letter: letterOf(pair) }));
      at(stage.state.paths, pair).forEach((cell, index) => {
        stage.effects.burst(grid().centre(cell), {
          colors: [at(YARNS, pair), '#ffffff'],
          form: 'spark',
          count: 3,
          reach: 30,
          fall: 0,
          delayMs: RIPPLE_MS * index,
        });
      });
    },
    press: needle.press,
    hover: (point) => grid().indexAt(point) !== undefined,
    key: ({ action }) => needle.key(action),
    targets: buttons,
    undone: needle.drop,
    coach() {
      const { state } = stage;
      if (needle.stroke()) return undefined;
      if (stage.fresh && state.level === 1)
        return { words: t('Join each button to its twin'), path: nextThread() };
      if (stage.fresh && state.beads) return { words: t('Thread each bead on its own colour') };
      if (stage.fresh && state.seams) return { words: t('No thread crosses a seam') };
      return joinedPairs(state) === state.paths.length && filledShare(state) < 1
        ? { words: t('Now cover every patch too') }
        : undefined;
    },
    hint: () => stage.demonstrate(nextThread()),
    summary() {
      const { strokes, paths } = stage.state;
      return {
        title: strokes === paths.length ? t('Perfect!') : t('All sewn up!'),
        stars: strokes === paths.length ? 3 : strokes <= 1.5 * paths.length ? 2 : 1,
        facts: [
          [t('Strokes', { context: 'lines drawn' }), String(strokes)],
          [t('Fewest'), String(paths.length)],
        ],
      };
    },
  };
}
