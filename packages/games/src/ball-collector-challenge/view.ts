/** Pulls the pin that is tapped, and shows what comes of it. */
import { at, minBy, vec, type Vec } from '@playloft/engine/rules';
import { rectAround, type Stage, type View, xy } from '@playloft/engine/stage';
import { nextPull } from './bot';
import { ROOM } from './glass';
import { LEVELS } from './levels/index';
import { isBall } from './plan';
import { type Move, pullOf } from './rules';
import { type Cue, goalOf, isFilled, pinsLeft, type State } from './state';
import { type Station, vesselOf } from './vessel';
import { createFlourishes } from './view/flourishes';
import { handleOf } from './view/pieces';
import { cameraFor, drawScene } from './view/scene';

const PIN_REACH = 32;
const LOAD_REACH = { x: 50, y: 30 };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { lesson } = at(LEVELS, stage.state.level - 1);
  const opening = stage.state.level === 1 ? nextPull(stage.state) : undefined;
  const spotOf = (pin: Station): Vec => cameraFor(stage.size).toStage(handleOf(pin));
  const tapOn = (id: number): Vec[] => [spotOf(at(vesselOf(stage.state).stations, id))];
  const pull = (pin: Station): void =>
    stage.attempt(pullOf(stage.state, pin.id), spotOf(pin), 'It needs the key');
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
      return `Flap, steering ${at(pin.rods, 0).to.x < pin.x ? 'right' : 'left'}`;
    const load = stage.state.balls.find(
      ({ x, y }) => Math.abs(x - pin.x) < LOAD_REACH.x && y < pin.y && y > pin.y - LOAD_REACH.y,
    );
    const held = load ? (isBall(load.kind) ? `${load.kind} balls` : `a ${load.kind}`) : 'nothing';
    const side = at(['left', 'middle', 'right'], Math.floor((3 * pin.x) / ROOM.width));
    return `Pin ${pin.id + 1}, ${side}, under ${held}`;
  }

  return {
    draw: (pen, frame) => drawScene(stage, pen, frame, hovered),
    cue: createFlourishes(stage),
    press(point) {
      const pin = pinNear(point);
      if (pin) pull(pin);
      else stage.nudge(point, 'Tap a pin');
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
      stage.nudge(xy(stage.size.width / 2, stage.size.height / 2), 'Undo to save every ball');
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
        ['Collected', `${collected} of ${goal}`],
        ['Pins left', `${pinsLeft(state).length}`],
      ] as const;
      if (state.wrecked || !isFilled(state))
        return { title: state.wrecked ? 'A bomb in the cup!' : 'Too few balls', facts };
      return {
        title: vesselOf(state).cups.length > 1 ? 'Cups filled!' : 'Cup filled!',
        stars: 1 + Number(collected >= 0.9 * goal) + Number(collected >= goal),
        facts,
      };
    },
    endHoldMs: 800,
  };
}
