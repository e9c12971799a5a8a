/** Pulls the pin that is tapped, and shows what comes of it. */
import { at, minBy, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  easeOut,
  placed,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { nextPull } from './bot';
import { type Cue, type Move, neededOf, pinsLeft, type State } from './rules';
import { type Pin, slantOf } from './vessel';
import { drawPin, handleOf, PALETTE } from './view/art';
import { cameraFor, drawScene } from './view/scene';

const PIN_REACH = 30;
const SLIDE: Sound = {
  frequency: 900,
  volume: 0.25,
  wave: 'triangle',
  release: 0.14,
  slide: 8,
  noise: 0.8,
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let hovered: Pin | undefined;
  const camera = (): Camera => cameraFor(stage.size, stage.state.vessel);
  const opening = nextPull(stage.state);

  function pinNear(point: Vec): Pin | undefined {
    const spot = camera().toWorld(point);
    const gapTo = (pin: Pin): number =>
      vec.distance(
        spot,
        vec.nearestOnSegment(spot, handleOf(pin), vec.mix(pin.from, pin.to, 0.85)),
      );
    return minBy(
      pinsLeft(stage.state).filter((pin) => gapTo(pin) < PIN_REACH),
      gapTo,
    );
  }

  function tapOn(cell: number | undefined): Vec[] {
    return stage.state.vessel.pins
      .filter((pin) => pin.cell === cell)
      .map((pin) => camera().toStage(handleOf(pin)));
  }

  return {
    draw: (pen, frame) => drawScene(stage, pen, frame, hovered),
    press(point) {
      const pin = pinNear(point);
      if (pin) stage.play({ cell: pin.cell });
      else stage.nudge(point, 'Tap a pin');
      return undefined;
    },
    hover(point) {
      hovered = pinNear(point);
      return hovered !== undefined;
    },
    targets() {
      const { columns, marks } = stage.state.vessel;
      const loads: Partial<Record<string, string>> = {
        o: 'under coloured balls',
        g: 'under grey balls',
        b: 'under a bomb',
      };
      return pinsLeft(stage.state).map((pin) => {
        const mark = at(marks, pin.cell);
        const role =
          slantOf(mark) === 0
            ? (loads[mark] ?? 'floor')
            : `steering ${slantOf(mark) < 0 ? 'left' : 'right'}`;
        return {
          id: `${pin.cell}`,
          label: `Row ${Math.floor(pin.cell / columns) + 1}, column ${(pin.cell % columns) + 1}, ${role}`,
          area: rectAround(camera().toStage(handleOf(pin)), 40),
          choose: () => void stage.play({ cell: pin.cell }),
        };
      });
    },
    canHint: () => !stage.state.pouring && nextPull(stage.state) !== undefined,
    hint() {
      const path = tapOn(nextPull(stage.state));
      if (path.length > 0) stage.demonstrate(path);
    },
    cue(cue) {
      const { effects, state } = stage;
      if (cue.kind === 'pulled') {
        const outward = vec.subtract(cue.pin.from, cue.pin.to);
        effects.play(300, (pen, share) =>
          camera().look(pen, () =>
            placed(pen, { ...vec.scale(outward, easeOut(share)), opacity: 1 - share * share }, () =>
              drawPin(pen, cue.pin),
            ),
          ),
        );
        return stage.sound(SLIDE);
      }
      const spot = camera().toStage(cue.ball);
      if (cue.kind === 'collected')
        stage.sound(sounds.pop, {
          step: Math.floor((10 * state.collected) / state.total),
          volume: 0.4,
        });
      if (cue.kind === 'coloured') effects.ring(spot, { radius: 16 });
      if (cue.kind === 'lost')
        effects.burst(spot, { colors: [PALETTE.grey], form: 'puff', count: 3, reach: 24 });
      if (cue.kind !== 'blast') return;
      effects.burst(spot, {
        colors: ['#ffd23f', '#ff6a2b', '#59527a'],
        form: 'puff',
        count: 18,
        size: 13,
        reach: 75,
      });
      effects.shake(8);
      stage.sound(sounds.crash);
    },
    coach() {
      if (!stage.fresh) return undefined;
      const isTaught = stage.state.vessel.columns === 1;
      return {
        words: isTaught ? 'Pull the pins to fill the cup' : 'Which pin comes first?',
        at: xy(stage.size.width / 2, 22),
        path: isTaught ? tapOn(opening) : undefined,
      };
    },
    summary() {
      const { state } = stage;
      const { collected, total, wrecked } = state;
      const facts = [
        ['Collected', `${collected} of ${total}`],
        ['Pins left', `${pinsLeft(state).length}`],
      ] as const;
      if (wrecked || collected < neededOf(state))
        return { title: wrecked ? 'A bomb in the cup!' : 'Too few balls', facts };
      return {
        title: 'Cup filled!',
        stars: 1 + Number(collected >= 0.9 * total) + Number(collected === total),
        facts,
      };
    },
    endHoldMs: 800,
  };
}
