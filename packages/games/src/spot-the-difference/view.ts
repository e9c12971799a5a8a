/** Lays out the two pictures, takes guesses in either, and rings what has been found in both. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  contains,
  createCamera,
  disc,
  divide,
  downward,
  drawBackdrop,
  easeBack,
  inset,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  scatter,
  shape,
  shifted,
  sounds,
  type Stage,
  type StageSize,
  type View,
  xy,
} from '@playloft/engine/stage';
import { drawHearts } from '../kits/gauges/view/gauges';
import { PROP_NAMES } from './levels';
import { t } from './messages';
import { circleOf, PICTURE } from './picture';
import { type Cue, guessAt, HEARTS, type Move, type State, unfound } from './rules';
import { drawPicture, drawRing, FRAME } from './view/scenes';

const COLORS = { desk: '#17407a', found: '#16b868', missed: '#ff3d5a', shown: '#ffb02e' };
const HEADER = 38;

export function camerasFor({ width, height, portrait }: StageSize): Camera[] {
  const rooms = divide(
    rect(8, HEADER, width - 16, height - HEADER - 8),
    portrait ? 1 : 2,
    portrait ? 2 : 1,
    10,
  );
  return rooms.map((room) =>
    createCamera({
      focus: centreOf(FRAME),
      at: centreOf(room),
      zoom: Math.min(room.width / PICTURE.width, room.height / PICTURE.height),
    }),
  );
}

function drawDesk(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, [lighten(COLORS.desk, 0.15), COLORS.desk]));
  for (const spot of scatter(area, 40))
    placed(pen, spot, () =>
      shape(pen, 'M4 4a6 6 0 1 0-.1 .1L11 11', { stroke: '#ffffff14', width: 2.5 }),
    );
}

function drawTally({ state, size, tweens }: Stage<State, Move>, pen: Pen): void {
  const total = state.found.length + unfound(state).length;
  drawHearts(pen, xy(24, 20), state.hearts, HEARTS);
  for (const place of range(total)) {
    placed(pen, { x: size.width - 22 - 25 * (total - 1 - place), y: 19 }, () => {
      disc(pen, ORIGIN, 10, { fill: '#0a061850', stroke: '#ffffff80', width: 1.5 });
      placed(
        pen,
        {
          scale: tweens.value(`tick ${place}`, Number(place < state.found.length), {
            easing: easeBack,
            durationMs: 300,
          }),
        },
        () => {
          disc(pen, ORIGIN, 11, COLORS.found);
          shape(pen, 'M-5 0L-1 4 5-4', { stroke: '#ffffff', width: 2.6 });
        },
      );
    });
  }
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let pointer: Vec | undefined;
  const cameras = (): Camera[] => camerasFor(stage.size);
  const spotUnder = (point: Vec): Vec | undefined =>
    cameras()
      .map((camera) => camera.toWorld(point))
      .find((spot) => contains(FRAME, spot));

  function guess({ x, y }: Vec, point: Vec): void {
    stage.attempt({ x: Math.round(x), y: Math.round(y) }, point, t('Already found'));
  }

  function pointOut(): Vec[] {
    return unfound(stage.state)
      .slice(0, 1)
      .map((thing) => at(cameras(), 1).toStage(circleOf(thing)));
  }

  return {
    draw(pen) {
      const { state, tweens } = stage;
      drawBackdrop(stage, pen, (picture, area) => {
        drawDesk(picture, area);
        cameras().forEach((camera, side) =>
          camera.look(picture, () => {
            box(picture, shifted(inset(FRAME, -3), 2, 3), 13, '#0a061860');
            box(picture, inset(FRAME, -3), 13, '#ffffff');
            drawPicture(picture, state.theme, state.things, side);
          }),
        );
      });
      for (const camera of cameras()) {
        camera.look(pen, () => {
          for (const index of state.found)
            drawRing(
              pen,
              at(state.things, index),
              COLORS.found,
              tweens.value(`ring ${index}`, 1, { from: 0, durationMs: 320 }),
            );
          if (state.hearts === 0)
            for (const thing of unfound(state)) drawRing(pen, thing, COLORS.shown);
          if (pointer) disc(pen, pointer, 7, { fill: '#ffffff40', stroke: '#ffffff', width: 1.5 });
        });
      }
      drawTally(stage, pen);
    },
    press(point) {
      const spot = spotUnder(point);
      if (spot) guess(spot, point);
      return undefined;
    },
    hover(point) {
      pointer = spotUnder(point);
      return pointer !== undefined;
    },
    targets: () =>
      stage.state.things.map((thing, index) => {
        const point = at(cameras(), 0).toStage(circleOf(thing));
        return {
          id: `${index}`,
          label: PROP_NAMES[thing.prop],
          area: rectAround(point, 44),
          focus: () => void (pointer = guessAt(thing)),
          choose: () => guess(guessAt(thing), point),
        };
      }),
    hint: () => stage.demonstrate(pointOut()),
    cue({ kind, spot, points }) {
      const { effects, state } = stage;
      for (const point of cameras().map((camera) => camera.toStage(spot))) {
        if (kind === 'found')
          effects.burst(point, { colors: ['#ffd23f', '#ffffff'], form: 'spark', reach: 55 });
        else
          effects.play(700, (pen, share) =>
            placed(pen, { ...point, opacity: 2 - 2 * share }, () =>
              shape(pen, 'M-10-10L10 10M10-10L-10 10', { stroke: COLORS.missed, width: 6 }),
            ),
          );
        if (points > 0) effects.float(point, kind === 'found' ? `+${points}` : `-${points}`);
      }
      if (kind === 'missed') effects.shake(4);
      stage.sound(kind === 'found' ? sounds.note : sounds.nudge, { step: state.streak });
    },
    coach() {
      const { things } = stage.state;
      // Only the gentlest picture gives a difference away.
      const isFirstLesson =
        things.filter(({ change }) => change).length < 4 && stage.state.theme === 'farm';
      return stage.fresh && isFirstLesson
        ? {
            words: t('Tap what is different'),
            path: pointOut(),
          }
        : undefined;
    },
    summary() {
      const { hearts, found } = stage.state;
      const facts = [
        [t('Found', { context: 'how many' }), `${found.length}`],
        [t('Wrong guesses'), `${HEARTS - hearts}`],
      ] as const;
      return hearts === 0
        ? { title: t('Out of guesses'), facts }
        : {
            title: t('Sharp eyes!'),
            stars: 1 + Number(hearts > 2) + Number(hearts === HEARTS),
            facts,
          };
    },
    endHoldMs: 1500,
  };
}
