import { at, maxBy, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  easeBack,
  easeOut,
  fade,
  type Grid,
  gridIn,
  inset,
  type Pen,
  placed,
  pressButton,
  progress,
  rect,
  rectAround,
  sounds,
  type Stage,
  text,
  thereAndBack,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { bestWay } from './bot';
import { t } from './messages';
import { BOARDS, type Cue, largestOf, type Move, reachedGoal, type State } from './rules';
import { type Way, WAYS } from './slide';
import { colorOf, drawSunset, drawTile, drawTray, PALETTE, TILE } from './view/art';

type MergeStage = Stage<State, Move>;

const SLIDE_MS = 120;
const POP_MS = 170;
const SWIPE_REACH = 22;
const HEADINGS: Record<Way, Vec> = {
  left: xy(-1, 0),
  up: xy(0, -1),
  right: xy(1, 0),
  down: xy(0, 1),
};

function gridOf({ size, state }: MergeStage): Grid {
  const room = size.portrait
    ? rect(16, 110, size.width - 32, size.height - 170)
    : inset(wholeOf(size), 20);
  return gridIn(room, Number(state.board));
}

function stampTile(stage: MergeStage, pen: Pen, value: number, spot: Vec, width: number): void {
  placed(pen, { ...spot, scale: width / TILE.width }, () =>
    stage.cached(pen, `tile ${value}`, TILE, (sprite) => drawTile(sprite, value)),
  );
}

function drawTiles(stage: MergeStage, pen: Pen, last: Cue | undefined, ageMs: number): void {
  const { centre, cellSize } = gridOf(stage);
  const width = cellSize * 0.9;
  if (last && ageMs < SLIDE_MS) {
    for (const { from, to, value } of last.journeys)
      stampTile(
        stage,
        pen,
        value,
        vec.mix(centre(from), centre(to), easeOut(ageMs / SLIDE_MS)),
        width,
      );
    return;
  }
  const popped = progress(ageMs, SLIDE_MS, POP_MS);
  stage.state.tiles.forEach((value, cell) => {
    const scale =
      cell === last?.born
        ? easeBack(popped)
        : last?.merged.includes(cell)
          ? 1 + 0.18 * thereAndBack(popped)
          : 1;
    if (value > 0) stampTile(stage, pen, value, centre(cell), width * scale);
  });
}

/** The largest tile so far, and the goal. */
function drawMilestones(stage: MergeStage, pen: Pen): void {
  const { state, size } = stage;
  const largest = largestOf(state);
  const aside = gridOf(stage).area.x / 2 - 4;
  [
    [t('Largest'), largest] as const,
    [
      t('Goal', { context: 'the tile to reach' }),
      Math.max(BOARDS[state.board].goal, 2 * largest),
    ] as const,
  ].forEach(([label, value], index) => {
    const spot = size.portrait
      ? xy(size.width / 2 + (index - 0.5) * 120, 70)
      : xy(index === 0 ? aside : size.width - aside, size.height / 2);
    box(pen, rectAround(xy(spot.x, spot.y - 11), 92, 94), 18, fade(PALETTE.tray, 0.55));
    text(pen, label, xy(spot.x, spot.y - 43), { size: 15 });
    stampTile(stage, pen, value, spot, 56);
  });
}

function react(stage: MergeStage, { merged, tiles }: Cue): void {
  const { centre } = gridOf(stage);
  const best = Math.max(0, ...merged.map((cell) => at(tiles, cell)));
  stage.sound(
    best ? sounds.pop : sounds.whoosh,
    best ? { step: Math.log2(best) - 2, delayMs: 60 } : { volume: 0.4 },
  );
  stage.announce(listed(...tiles.map((value) => (value ? String(value) : t('gap')))));
  for (const cell of merged.filter((one) => at(tiles, one) >= 32)) {
    stage.effects.burst(centre(cell), {
      colors: [colorOf(at(tiles, cell)), '#ffffff'],
      form: 'spark',
      count: Math.log2(at(tiles, cell)) * 2,
      reach: 75,
      delayMs: SLIDE_MS,
    });
  }
  if (best < 128 || tiles.filter((value) => value >= best).length > 1) return;
  stage.effects.shout(`${best}!`, { size: 60 });
  stage.sound(sounds.coin, { delayMs: SLIDE_MS });
  if (best === BOARDS[stage.state.board].goal) stage.effects.confetti();
}

export function createView(stage: MergeStage): View<State, Cue> {
  let last: Cue | undefined;
  let slidMs = 0;

  function finishButton(): Button[] {
    const { width, height, portrait } = stage.size;
    if (!reachedGoal(stage.state) || stage.state.over) return [];
    const area = rectAround(
      portrait ? xy(width / 2, height - 28) : xy(width - 86, height - 60),
      130,
      44,
    );
    return [
      {
        id: 'finish',
        label: t('Finish', { context: 'end the game' }),
        area,
        color: PALETTE.gold,
        ink: PALETTE.tray,
        choose: () => stage.play({ way: 'finish' }),
      },
    ];
  }

  function advisedSwipe(): Vec[] {
    const reach = vec.scale(HEADINGS[bestWay(stage.state) ?? 'left'], 70);
    const middle = centreOf(gridOf(stage).area);
    return [vec.subtract(middle, reach), vec.add(middle, reach)];
  }

  return {
    draw(pen) {
      drawBackdrop(stage, pen, (picture, area) => {
        drawSunset(picture, area);
        drawTray(picture, gridOf(stage), stage.state.tiles.length);
      });
      drawMilestones(stage, pen);
      drawTiles(stage, pen, last, stage.timeMs - slidMs);
      drawButtons(pen, finishButton());
    },
    cue(cue) {
      last = cue;
      slidMs = stage.timeMs;
      react(stage, cue);
    },
    press(start) {
      if (pressButton(stage, finishButton(), start)) return undefined;
      let swiped = false;
      return {
        move(point) {
          const swipe = vec.subtract(point, start);
          if (swiped || vec.length(swipe) < SWIPE_REACH) return;
          swiped = true;
          stage.attempt({ way: maxBy(WAYS, (way) => vec.dot(swipe, HEADINGS[way])) ?? 'left' });
        },
      };
    },
    key({ action, key, repeat }) {
      const way =
        key === 'f' && reachedGoal(stage.state) ? 'finish' : WAYS.find((one) => one === action);
      if (way && !repeat) stage.attempt({ way });
      return way !== undefined;
    },
    targets: finishButton,
    coach: () =>
      stage.fresh
        ? {
            words: stage.size.touch
              ? t('Swipe to merge equal numbers')
              : t('Slide to merge equal numbers'),
            path: advisedSwipe(),
          }
        : undefined,
    hint: () => stage.demonstrate(advisedSwipe()),
    summary() {
      const { state } = stage;
      const { goal } = BOARDS[state.board];
      return {
        title: reachedGoal(state)
          ? t('You made {tile}!', { tile: String(largestOf(state)) })
          : t('No moves left'),
        stars: [goal / 4, goal / 2, goal].filter((least) => largestOf(state) >= least).length,
        facts: [
          [t('Largest tile'), String(largestOf(state))],
          [t('Slides', { context: 'moves made' }), String(state.slides)],
        ],
      };
    },
    endHoldMs: 1200,
  };
}
