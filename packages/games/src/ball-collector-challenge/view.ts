/** Pulls the pin that is tapped, and shows what comes of it. */
import { at, minBy, vec, type Vec } from '@playloft/engine/rules';
import { rectAround, type Stage, type View, xy } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { nextPull } from './bot';
import { ROOM } from './glass';
import { LEVELS } from './levels/index';
import { t } from './messages';
import { type Move, pullOf } from './rules';
import { type Cue, goalOf, isFilled, pinsLeft, type State } from './state';
import { type Station, vesselOf } from './vessel';
import { createFlourishes } from './view/flourishes';
import { handleOf } from './view/pieces';
import { cameraFor, drawScene } from './view/scene';
import { TUNE } from './view/tune';

const PIN_REACH = 32;
const LOAD_REACH = { x: 50, y: 30 };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { lesson } = at(LEVELS, stage.state.level - 1);
  const opening = stage.state.level === 1 ? nextPull(stage.state) : undefined;
  const spotOf = (pin: Station): Vec => cameraFor(stage.size).toStage(handleOf(pin));
  const tapOn = (id: number): Vec[] => [spotOf(at(vesselOf(stage.state).stations, id))];
  const pull = (pin: Station): void =>
    stage.attempt(pullOf(stage.state, pin.id), spotOf(pin), t('It needs the key'));
  let hovered: Station | undefined;

  function pinNear(point: Vec): Station | undefined {
    const spot = cameraFor(stage.size).toWorld(point);
    const gapTo = (pin: Station): number =>
      vec.distance(
        spot,
        vec.nearestOnSegment(spot, handleOf(pin), pin.kind === 'fork' ? pin : at(pin.rods, 0).to),
      );
    return minBy(
      pinsLeft(stage.state).filter((pin) => gapTo(pin) < PIN_REACH),
      gapTo,
    );
  }

  function describe(pin: Station): string {
    if (pin.kind === 'fork')
      return at(pin.rods, 0).to.x < pin.x ? t('Flap, steering right') : t('Flap, steering left');
    const load = stage.state.balls.find(
      ({ x, y }) => Math.abs(x - pin.x) < LOAD_REACH.x && y < pin.y && y > pin.y - LOAD_REACH.y,
    );
    const held = t(
      '{load, select, bright {under bright balls} grey {under grey balls} red {under red balls} blue {under blue balls} bomb {under a bomb} key {under a key} other {under nothing}}',
      { load: load?.kind ?? 'none' },
    );
    const side = at(
      [t('left', { context: 'side' }), t('middle'), t('right', { context: 'side' })],
      Math.floor((3 * pin.x) / ROOM.width),
    );
    return listed(t('Pin {pin}', { pin: pin.id + 1 }), side, held);
  }

  return {
    draw(pen, frame) {
      drawScene(stage, pen, frame, hovered);
      stage.music(TUNE, stage.state.pouring ? 0.9 : 0.4);
    },
    cue: createFlourishes(stage),
    press(point) {
      const pin = pinNear(point);
      if (pin) pull(pin);
      else stage.nudge(point, t('Tap a pin'));
      return undefined;
    },
    hover(point) {
      hovered = pinNear(point);
      return hovered !== undefined;
    },
    targets: () =>
      pinsLeft(stage.state).map((pin) => ({
        id: `${pin.id}`,
        label: describe(pin),
        area: rectAround(spotOf(pin), 40),
        choose: () => pull(pin),
      })),
    hint() {
      const pin = nextPull(stage.state);
      if (pin !== undefined) return stage.demonstrate(tapOn(pin));
      stage.nudge(xy(stage.size.width / 2, stage.size.height / 2), t('Undo to save every ball'));
    },
    coach() {
      if (!stage.fresh || !lesson) return undefined;
      return {
        words: lesson,
        path: opening === undefined ? undefined : tapOn(opening),
      };
    },
    summary() {
      const { state } = stage;
      const [collected, goal] = [state.cupped.length, goalOf(state)];
      const facts = [
        [t('Collected'), t('{count} of {total}', { count: collected, total: goal })],
        [t('Pins left'), `${pinsLeft(state).length}`],
      ] as const;
      if (state.wrecked || !isFilled(state))
        return { title: state.wrecked ? t('A bomb in the cup!') : t('Too few balls'), facts };
      return {
        title: vesselOf(state).cups.length > 1 ? t('Cups filled!') : t('Cup filled!'),
        stars: 1 + Number(collected >= 0.9 * goal) + Number(collected >= goal),
        facts,
      };
    },
    endHoldMs: 800,
  };
}
