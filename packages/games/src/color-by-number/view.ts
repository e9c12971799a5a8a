/** Turns taps and strokes into paint. */
import { at, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  contains,
  downloadPicture,
  lighten,
  placed,
  pressButton,
  rectAround,
  sounds,
  type Stage,
  type Target,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { PAINT_NAMES, PAINTS } from '../kits/drawing/paints';
import { SHEET } from '../kits/drawing/shapes';
import { t } from './messages';
import { pictureOf } from './picture';
import { type Cue, isComplete, type Move, potFor, type State, unpainted } from './rules';
import { createEasel, type Hand, type Layout, layoutFor } from './view/easel';
import { createScene } from './view/scene';
import { createSheet } from './view/sheet';
import { type Actions, drawTools, finishingTools, paintingTools, type Tool } from './view/tools';

const SAVED_PIXELS = 1600;
const ZOOM_STEP = 1.6;
const WHEEL_STEP = 1.25;
/** A tap this near the number of a wanted patch was meant for it. */
const NEAR_MISS = 14;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const picture = pictureOf(stage.state);
  const { name, patches, paints } = picture;
  const layout = (): Layout => layoutFor(stage.size, paints.length);
  const easel = createEasel(stage, () => layout().window);
  const drawScene = createScene(stage, easel);
  const spotOf = (patch: number): Vec => easel.camera().toStage(at(patches, patch));
  const potAfter = (last: number): number =>
    range(paints.length)
      .map((step) => (last + 1 + step) % paints.length)
      .find((other) => unpainted(stage.state, other).length > 0) ?? 0;
  let pot = potAfter(-1);

  function bareAt(point: Vec): number | undefined {
    const patch = contains(layout().window, point)
      ? picture.patchAt(easel.camera().toWorld(point))
      : undefined;
    return patch === undefined || stage.state.painted[patch] ? undefined : patch;
  }

  const nearestTo = (point: Vec): number | undefined =>
    minBy(unpainted(stage.state, pot), (patch) => vec.distance(spotOf(patch), point));

  const hand: Hand = {
    brush(point) {
      const patch = bareAt(point);
      return (
        patch !== undefined && potFor(stage.state, patch) === pot && stage.play({ patch, pot })
      );
    },
    tap(point) {
      const near = nearestTo(point);
      const patch =
        near !== undefined && vec.distance(spotOf(near), point) < NEAR_MISS ? near : bareAt(point);
      if (patch !== undefined)
        stage.attempt(
          { patch, pot },
          point,
          t('That one is {number}', { number: potFor(stage.state, patch) + 1 }),
        );
    },
  };

  function dip(chosen: number): void {
    if (unpainted(stage.state, chosen).length === 0)
      return stage.nudge(centreOf(at(layout().pots, chosen)), t('That colour is done'));
    pot = chosen;
    stage.sound(sounds.pick, { step: chosen % 8 });
  }

  const actions: Actions = {
    zoom: (sign) => easel.zoomBy(ZOOM_STEP ** sign),
    find() {
      const patch = nearestTo(centreOf(layout().window));
      if (patch === undefined) return;
      easel.closeIn(at(patches, patch));
      for (const delayMs of [200, 600])
        stage.effects.ring(spotOf(patch), { color: '#e0247f', radius: 44, delayMs });
      stage.demonstrate([spotOf(patch)]);
    },
    save: () =>
      downloadPicture(name, { width: SAVED_PIXELS, height: SAVED_PIXELS }, (pen) =>
        placed(pen, { scale: SAVED_PIXELS / SHEET }, () =>
          createSheet(picture)(pen, { isPainted: () => true }),
        ),
      ),
    finish: () => void stage.play({ finish: true }),
  };

  const tools = (): Tool[] =>
    isComplete(stage.state)
      ? finishingTools(layout().tools, actions)
      : paintingTools(layout().tools, unpainted(stage.state, pot).length, actions);

  const pots = (): Target[] =>
    layout().pots.map((area, one) => ({
      id: `pot ${one}`,
      label: t('Pot {pot}: {paint}', { pot: one + 1, paint: PAINT_NAMES[at(paints, one)] }),
      area,
      choose: () => dip(one),
    }));

  return {
    draw(pen) {
      drawScene(pen, layout(), pot);
      drawTools(pen, tools());
    },
    cue({ patch }) {
      const { state, effects } = stage;
      pot = potFor(state, patch);
      const color = PAINTS[at(paints, pot)];
      const left = unpainted(state, pot).length;
      stage.sound(left > 0 ? sounds.pop : sounds.coin, { step: Math.max(0, 7 - left) });
      effects.burst(spotOf(patch), { colors: [color, lighten(color, 0.5)], count: 7, reach: 32 });
      stage.announce(
        t('{count, plural, one {# patch} other {# patches}} left', {
          count: unpainted(state).length,
        }),
      );
      if (left > 0) return;
      effects.burst(centreOf(at(layout().pots, pot)), {
        colors: [color],
        form: 'spark',
        reach: 56,
      });
      pot = potAfter(pot);
      if (!isComplete(state)) return;
      easel.zoomBy(0);
      effects.confetti();
    },
    press(point) {
      if (contains(layout().window, point)) return easel.press(point, hand);
      if (!pressButton(stage, tools(), point)) targetAt(pots(), point)?.choose();
      return undefined;
    },
    hover: (point) => targetAt([...pots(), ...tools()], point) !== undefined,
    // With the whole picture in view, turning towards the player scrolls the page on.
    wheel: (point, notches) =>
      contains(layout().window, point) &&
      (easel.zoomBy(WHEEL_STEP ** notches, point) || notches > 0),
    key({ key }) {
      if (paints[Number(key) - 1]) dip(Number(key) - 1);
      else if (key === 'n') dip(potAfter(pot));
      else if (['+', '=', '-'].includes(key)) actions.zoom(key === '-' ? -1 : 1);
      else return false;
      return true;
    },
    targets: () => [
      ...unpainted(stage.state, pot).map((patch) => ({
        id: String(patch),
        label: t('Patch for {paint}', { paint: PAINT_NAMES[at(paints, pot)] }),
        area: rectAround(spotOf(patch), 26),
        focus: () => easel.bring(at(patches, patch)),
        choose: () => void stage.play({ patch, pot }),
      })),
      ...pots(),
      ...tools(),
    ],
    coach() {
      if (!stage.fresh || stage.state.level > 1) return undefined;
      return {
        words: t('Tap or brush the grey patches'),
        path: unpainted(stage.state, pot).slice(0, 1).map(spotOf),
      };
    },
    summary: () => ({
      title: t('Beautiful!'),
      stars: 3,
      facts: [
        [t('Patches', { context: 'areas painted' }), String(patches.length)],
        [t('Colours'), String(paints.length)],
      ],
    }),
  };
}
