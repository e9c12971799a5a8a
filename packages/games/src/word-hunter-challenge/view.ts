import { at, maxBy, range } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  disc,
  drawBackdrop,
  easeBack,
  fade,
  line,
  type Pen,
  placed,
  pulse,
  sounds,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { wordsLeft } from './bot';
import { type Find, pointsFor, wordOn } from './grid';
import { huntOf, starGoals } from './hunts';
import { t } from './messages';
import { CLOCK_SECONDS, type Cue, objectionTo, type State } from './rules';
import {
  drawBadge,
  drawBoulder,
  drawForest,
  drawLetter,
  drawTile,
  drawTray,
  type Face,
  FACES,
  PALETTE,
  TILE_AREA,
  TILE_UNITS,
} from './view/art';
import type { Layout } from './view/layout';
import { drawGoal, drawNotebook, drawTimer } from './view/panels';
import { type HuntStage, key, layoutOf, press, targets, type Trace } from './view/trace';

const PRAISE = [t('Great!'), t('Superb!'), t('Amazing!'), t('Legendary!')];
const PRAISED_LENGTH = 5;
const FIREFLIES = 14;

function faceOfWord(state: State, path: readonly number[]): Face {
  const objection = objectionTo(state, wordOn(state.grid, path));
  if (!objection) return 'good';
  return objection === 'repeated' ? 'repeated' : 'tracing';
}

function drawFireflies({ size, timeMs }: HuntStage, pen: Pen): void {
  for (const fly of range(FIREFLIES)) {
    const x = size.width * ((fly * 0.618) % 1) + 24 * Math.sin(timeMs / 2100 + fly);
    const y = size.height * ((fly * 0.377) % 1) + 16 * Math.cos(timeMs / 1700 + 2 * fly);
    const shine = pulse(timeMs + 370 * fly, 2600);
    disc(pen, { x, y }, 6, fade('#f4ff9a', 0.15 * shine));
    disc(pen, { x, y }, 1.8, fade('#f4ff9a', shine));
  }
}

function drawTiles(
  stage: HuntStage,
  pen: Pen,
  { tiles }: Layout,
  path: readonly number[],
  traced: Face,
): void {
  const { state, tweens } = stage;
  const { grid, clocks } = state;
  const shown = grid.letters.map((letter, cell) => {
    const turned = tweens.value(`flip ${cell}`, state.begun ? 1 : -1, {
      delayMs: 16 * cell,
      durationMs: 260,
    });
    const size =
      (tiles.cellSize / TILE_UNITS) *
      tweens.value(`tile ${cell}`, path.includes(cell) ? 1.07 : 1, { easing: easeBack });
    const special: 'gold' | 'clock' | undefined = grid.gold.includes(cell)
      ? 'gold'
      : clocks.includes(cell)
        ? 'clock'
        : undefined;
    const face: Face = turned < 0 ? 'hidden' : path.includes(cell) ? traced : (special ?? 'plain');
    return {
      letter,
      special,
      face,
      placement: { ...tiles.centre(cell), scale: { x: size * Math.abs(turned), y: size } },
    };
  });
  for (const { letter, face, placement } of shown) {
    const boulder = !letter && face !== 'hidden';
    placed(pen, placement, () =>
      stage.cached(pen, boulder ? 'boulder' : face, TILE_AREA, (sprite) =>
        boulder ? drawBoulder(sprite) : drawTile(sprite, face),
      ),
    );
  }
  line(
    pen,
    path.map((cell) => tiles.centre(cell)),
    fade('#ff5d3d', 0.5),
    tiles.cellSize * 0.2,
  );
  for (const { letter, special, placement } of shown.filter(({ face }) => face !== 'hidden')) {
    placed(pen, placement, () => {
      drawLetter(pen, letter);
      if (special) drawBadge(pen, special);
    });
  }
}

function celebrate(stage: HuntStage, { find, clocks }: Extract<Cue, { kind: 'found' }>): void {
  const { effects, state } = stage;
  const { tiles, word, lantern, goalBar } = layoutOf(stage);
  const extra = find.word.length - PRAISED_LENGTH;
  find.path.forEach((cell, index) => {
    effects.burst(tiles.centre(cell), {
      colors: [FACES.good, PALETTE.lamp],
      count: 6,
      form: 'shard',
      reach: 44,
      delayMs: 35 * index,
    });
  });
  effects.float({ x: word.x, y: word.y + 26 }, `${find.word.toUpperCase()} +${find.points}`, {
    color: PALETTE.lamp,
    size: 24,
  });
  if (extra >= 0)
    effects.shout(at(PRAISE, Math.min(extra, PRAISE.length - 1)), {
      y: word.y - 30,
      size: 30,
      color: FACES.good,
    });
  if (clocks.length > 0)
    effects.float(lantern, t('+{seconds} s', { seconds: CLOCK_SECONDS * clocks.length }), {
      color: FACES.clock,
    });
  stage.sound(sounds.coin, { step: Math.max(0, extra + 2) });
  stage.announce(
    t('{word}, {points, plural, one {# point} other {# points}}', {
      word: find.word,
      points: find.points,
    }),
  );
  if (
    !starGoals(huntOf(state)).some(
      (goal) => goal <= state.score && goal > state.score - find.points,
    )
  )
    return;
  effects.burst(centreOf(goalBar), {
    colors: [PALETTE.lamp, '#ffffff'],
    form: 'spark',
    count: 18,
    reach: 90,
  });
  stage.sound(sounds.note, { step: 5, delayMs: 200 });
}

export function createView(stage: HuntStage): View<State, Cue> {
  const trace: Trace = { path: [], sliding: false, typed: false };
  const begin = (): boolean => stage.play({ begin: true });
  const [example] = wordsLeft(stage.state).filter(({ word }) => word.length === 4);
  let missed: Find[] | undefined;
  const missedWords = (): Find[] | undefined =>
    stage.state.ticksLeft > 0 ? undefined : (missed ??= wordsLeft(stage.state));

  return {
    draw(pen) {
      const layout = layoutOf(stage);
      const { state } = stage;
      const path = missedWords()?.[0]?.path ?? trace.path;
      const face = faceOfWord(state, path);
      drawBackdrop(stage, pen, (picture) => {
        drawForest(picture, stage.size);
        drawTray(picture, layout.tiles.area);
      });
      drawFireflies(stage, pen);
      drawTimer(stage, pen, layout);
      drawGoal(stage, pen, layout);
      drawNotebook(stage, pen, layout, missedWords());
      drawTiles(stage, pen, layout, path, face);
      if (path.length === 0) return;
      const word = wordOn(state.grid, path).toUpperCase();
      const verdict =
        face === 'good'
          ? `${word} +${pointsFor(state.grid, path)}`
          : face === 'repeated'
            ? t('{word} (found)', { word })
            : word;
      chip(pen, verdict, layout.word, {
        size: 19,
        color: PALETTE.ink,
        background: FACES[face],
      });
    },
    cue(cue) {
      if (cue.kind === 'found') celebrate(stage, cue);
      if (cue.kind === 'begun') stage.sound(sounds.whoosh);
      if (cue.kind === 'second') stage.sound(sounds.tap);
      if (cue.kind === 'time-up') stage.effects.shout(t('Time’s up!'));
    },
    press: (point) => (begin() ? undefined : press(stage, trace, point)),
    key: (input) =>
      stage.state.begun ? key(stage, trace, input) : input.action === 'confirm' && begin(),
    targets: () =>
      stage.state.begun
        ? targets(stage, trace)
        : [{ id: 'begin', label: t('Begin'), area: layoutOf(stage).tiles.area, choose: begin }],
    coach() {
      const { state } = stage;
      const { tiles } = layoutOf(stage);
      const { tip, goal } = huntOf(state);
      if (!state.begun)
        return {
          words: tip
            ? t('{tip}. Tap to begin', { tip })
            : t('Score {goal} to win. Tap to begin', { goal }),
          path: [centreOf(tiles.area)],
        };
      if (state.level > 1 || state.found.length > 0 || trace.path.length > 0 || missedWords())
        return undefined;
      return {
        words: example
          ? t('Slide through {word}', { word: example.word.toUpperCase() })
          : t('Slide through a word'),
        path: example?.path.map((cell) => tiles.centre(cell)),
      };
    },
    summary() {
      const { state } = stage;
      const stars = starGoals(huntOf(state)).filter((goal) => goal <= state.score).length;
      const best = maxBy(state.found, ({ points }) => points);
      const gotAway =
        missedWords()
          ?.slice(0, 2)
          .map(({ word }) => word) ?? [];
      return {
        title: stars > 0 ? t('Good hunting!') : t('Out of time'),
        stars,
        facts: [
          [t('Words'), String(state.found.length)],
          [t('Best', { context: 'the best so far' }), best?.word ?? t('none')],
          [t('Missed', { context: 'words not found' }), listed(...gotAway) || t('none')],
        ],
      };
    },
    endHoldMs: 3600,
  };
}
