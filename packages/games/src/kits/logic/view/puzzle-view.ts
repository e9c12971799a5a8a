/** The view that every logic puzzle shares: marks, hints, broken rules and the keyboard's way round. */
import { at, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  type Coaching,
  contains,
  type Drag,
  drawBackdrop,
  drawButtons,
  easeBack,
  formatScore,
  inset,
  type Pen,
  placed,
  pressButton,
  pulse,
  type Rect,
  type Sound,
  sounds,
  type Stage,
  type Tune,
  type View,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { t } from '../../messages';
import { deskFor, LONE_KEY_HEIGHT, loneKeyOn } from '../../puzzles/view/desk';
import { createPencil } from '../../puzzles/view/pencil';
import type { Clue } from '../clues';
import { type Hint, hintFor } from '../hint';
import {
  brokenClues,
  type Cue,
  type Logic,
  type Move,
  type Plan,
  puzzleIn,
  type State,
} from '../logic';

export type LogicStage<Own extends Plan> = Stage<State<Own>, Move>;

/** What a game brings. Areas are on the stage, one for each cell. */
export interface Skin {
  tune: Tune;
  sound: Sound;
  lesson: string;
  triumph: string;
  areas(): Rect[];
  /** The setting and the empty board. */
  drawStill(pen: Pen, area: Rect): void;
  /** Round the origin, which is the middle of `area`. */
  drawMark(pen: Pen, value: number, area: Rect, cell: number): void;
  /** For a board whose pieces show whether they are marked or not. `drawMark` then serves hints alone. */
  drawPieces?(pen: Pen): void;
  /** The host, and whatever lies over the marks. */
  drawOver(pen: Pen): void;
  labelOf(cell: number): string;
  /** A tap on a cell, or Enter. */
  choose(cell: number): void;
  /** What a drag that begins on this cell does to each cell that it crosses. */
  smearFrom?(cell: number): ((cells: number[]) => void) | undefined;
  buttons?(): Button[];
  /** For a game with a switch for notes: what a tap does while that is on, as the right button always does. */
  note?(cell: number): void;
}

const RIPPLE_MS = 700;

function drawMarks<Own extends Plan>(
  { state, tweens, timeMs }: LogicStage<Own>,
  pen: Pen,
  skin: Skin,
  areas: readonly Rect[],
): void {
  state.marks.forEach((value, cell) => {
    if (value === null) return;
    const area = at(areas, cell);
    const scale = tweens.value(`mark ${cell} ${value}`, 1, {
      from: 0.4,
      durationMs: 200,
      easing: easeBack,
    });
    const { x, y } = centreOf(area);
    const hop = state.isSolved ? 5 * pulse(timeMs - 2 * (x + y), RIPPLE_MS) : 0;
    placed(pen, { x, y: y - hop, scale }, () => skin.drawMark(pen, value, area, cell));
  });
}

function drawHint(
  pen: Pen,
  skin: Skin,
  areas: readonly Rect[],
  { about, answers }: Hint,
  timeMs: number,
): void {
  if (about.length < areas.length)
    for (const cell of about)
      box(pen, inset(at(areas, cell), 1.5), 5, { fill: '#ffffff40', stroke: '#ffffff', width: 2 });
  for (const { cell, value } of answers) {
    const area = at(areas, cell);
    box(pen, inset(area, 2), 6, { stroke: '#ffc21f', width: 3 + 2 * pulse(timeMs, 800) });
    if (value !== null)
      placed(pen, { ...centreOf(area), opacity: 0.55 }, () =>
        skin.drawMark(pen, value, area, cell),
      );
  }
}

export function createPuzzleView<Own extends Plan>(
  stage: LogicStage<Own>,
  logic: Logic<Own>,
  skin: Skin,
): View<State<Own>, Cue> {
  let hint: Hint | undefined;
  let broken: Clue[] = [];
  const pencil = createPencil();
  const buttons = (): Button[] =>
    skin.note
      ? [pencil.button(loneKeyOn(deskFor(stage.size, LONE_KEY_HEIGHT)))]
      : (skin.buttons?.() ?? []);
  const choose = (cell: number): void => (pencil.isOn() ? skin.note?.(cell) : skin.choose(cell));
  const cellAt = (point: Vec): number => {
    const areas = skin.areas();
    const under = range(areas.length).filter((cell) => contains(at(areas, cell), point));
    return minBy(under, (cell) => vec.distance(centreOf(at(areas, cell)), point)) ?? -1;
  };

  function review(): void {
    const { state } = stage;
    broken = state.errors === 'shown' ? brokenClues(puzzleIn(logic, state), state.marks) : [];
    const answers = hint?.answers.filter(({ cell, value }) => state.marks[cell] !== value) ?? [];
    hint = hint && answers.length > 0 ? { ...hint, answers } : undefined;
  }

  function press(point: Vec): Drag | undefined {
    const first = pressButton(stage, buttons(), point) ? -1 : cellAt(point);
    if (first < 0) return undefined;
    const smear = skin.smearFrom?.(first);
    let crossed = [first];
    return {
      move(onward) {
        const cell = cellAt(onward);
        if (!smear || cell < 0 || crossed.includes(cell)) return;
        crossed = [...crossed, cell];
        smear(crossed);
      },
      release: () => crossed.length === 1 && choose(first),
    };
  }

  function coach(): Coaching | undefined {
    if (hint)
      return {
        words: hint.words,
        path: hint.answers.slice(0, 1).map(({ cell }) => centreOf(at(skin.areas(), cell))),
      };
    const words = broken[0]?.why ?? (stage.fresh ? skin.lesson : undefined);
    return words === undefined ? undefined : { words };
  }

  review();
  return {
    draw(pen) {
      const areas = skin.areas();
      stage.music(skin.tune);
      drawBackdrop(stage, pen, (picture, area) => skin.drawStill(picture, area));
      for (const cell of new Set(
        broken.flatMap(({ cells }) => (cells.length < areas.length ? cells : [])),
      ))
        box(pen, inset(at(areas, cell), 2), 5, {
          fill: '#ff304048',
          stroke: '#e01830',
          width: 2,
          dash: [4, 4],
        });
      if (skin.drawPieces) skin.drawPieces(pen);
      else drawMarks(stage, pen, skin, areas);
      skin.drawOver(pen);
      if (hint) drawHint(pen, skin, areas, hint, stage.timeMs);
      drawButtons(pen, buttons());
    },
    cue(cue) {
      review();
      if (cue.kind !== 'marked')
        return stage.sound(cue.kind === 'noted' ? sounds.tap : sounds.cheer);
      stage.sound(cue.value === null || cue.value === logic.blank ? sounds.tap : skin.sound, {
        step: cue.value ?? 0,
      });
      stage.announce(sentences(skin.labelOf(cue.cell), broken[0]?.why));
    },
    press,
    hover: (point) => cellAt(point) >= 0,
    targets: () => [
      ...skin.areas().map((area, cell) => ({
        id: `cell ${cell}`,
        label: skin.labelOf(cell),
        area,
        choose: () => choose(cell),
      })),
      ...buttons(),
    ],
    alternate(point) {
      if (cellAt(point) >= 0) skin.note?.(cellAt(point));
    },
    key: (input) => skin.note !== undefined && pencil.key(input),
    coach,
    hint() {
      hint = hintFor(logic, stage.state);
      if (hint)
        stage.announce(
          sentences(hint.words, ...hint.answers.slice(0, 1).map(({ cell }) => skin.labelOf(cell))),
        );
    },
    undone() {
      hint = undefined;
      review();
    },
    endHoldMs: 1800,
    summary() {
      const { revisions } = stage.state;
      return {
        title: skin.triumph,
        stars: revisions === 0 ? 3 : revisions < 4 ? 2 : 1,
        facts: [[t('Answers changed'), formatScore(revisions)]],
      };
    },
  };
}

/** Puts the value that follows the cell's in `cycle`, or after the last, nothing. */
export function cycleMark<Own extends Plan>(
  stage: LogicStage<Own>,
  cell: number,
  cycle: readonly number[],
  spot: Vec,
): void {
  const value = cycle[cycle.indexOf(stage.state.marks[cell] ?? -1) + 1];
  stage.attempt(
    value === undefined ? { erase: [cell] } : { cells: [cell], value },
    spot,
    t('That one is given'),
  );
}
