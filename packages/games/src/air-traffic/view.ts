import { at, clamp, minBy, vec, type Vec } from '@playloft/engine/rules';
import {
  type Action,
  type Coaching,
  type Drag,
  formatScore,
  type View,
  xy,
} from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { LATE_FLIGHTS_FROM, STORMS_FROM } from './arrivals';
import { isAloft } from './flight';
import { gateOf, ISLANDS } from './islands';
import { t } from './messages';
import { GATE_REACH } from './rules';
import { type Craft, type Cue, SKY, type State } from './state';
import type { SkyStage } from './view/crafts';
import { react } from './view/feedback';
import { TERMINAL } from './view/music';
import { cameraFor, drawScene } from './view/scene';

const GRAB = 46;
const PATH_STEP = 14;
const KEY_TURN = 0.5;

function inSky({ x, y }: Vec): Vec {
  return xy(Math.round(clamp(x, 0, SKY.width)), Math.round(clamp(y, 0, SKY.height)));
}

export function createView(stage: SkyStage): View<State, Cue> {
  const drawn = new Set<number>();
  let chosen: number | undefined;
  const aloft = (): Craft[] => stage.state.crafts.filter(isAloft);

  function press(point: Vec): Drag | undefined {
    let last = cameraFor(stage.size).toWorld(point);
    const craft = minBy(aloft(), (one) => vec.distance(one, last));
    if (!craft || vec.distance(craft, last) > GRAB) return undefined;
    let isOnward = false;
    const letGo = (): void => void drawn.delete(craft.id);
    drawn.add(craft.id);
    chosen = undefined;
    return {
      move(onward) {
        const to = cameraFor(stage.size).toWorld(onward);
        if (vec.distance(to, last) < PATH_STEP) return;
        // A quick stroke may jump right over the gate between two events.
        const gate = gateOf(stage.state, craft);
        const nearest = vec.nearestOnSegment(gate, last, to);
        const spot = vec.distance(nearest, gate) < GATE_REACH - 1 ? nearest : to;
        isOnward = stage.play({ craft: craft.id, isOnward, path: [inSky(spot)] }) || isOnward;
        last = to;
      },
      release: letGo,
      cancel: letGo,
    };
  }

  function command(action: Action): void {
    const crafts = aloft();
    const place = crafts.findIndex(({ id }) => id === chosen);
    const craft = crafts[place] ?? crafts.find(({ isCleared }) => !isCleared) ?? crafts[0];
    if (!craft) return;
    chosen = craft.id;
    const send = (...path: Vec[]): void =>
      void stage.play({ craft: craft.id, isOnward: false, path: path.map(inSky) });
    const sight = ISLANDS[stage.state.island].sights[craft.wish ?? -1];
    if (action === 'up' || action === 'down') {
      if (place >= 0)
        chosen = at(crafts, (place + (action === 'up' ? crafts.length - 1 : 1)) % crafts.length).id;
    } else if (action === 'left' || action === 'right')
      send(
        vec.add(
          craft,
          vec.fromAngle(craft.heading + (action === 'left' ? -KEY_TURN : KEY_TURN), 30),
        ),
      );
    else send(...(action === 'back' && sight ? [sight] : []), gateOf(stage.state, craft));
  }

  function coach(): Coaching | undefined {
    const { state, size } = stage;
    const [first] = state.crafts;
    if (stage.fresh && first)
      return {
        words: t('Draw a path to the yellow strip'),
        path: [first, gateOf(state, first)].map((spot) => cameraFor(size).toStage(spot)),
      };
    if (state.storms.length > 0 && state.landed < STORMS_FROM + 6)
      return { words: t('A storm tears up a path') };
    if (state.landed < LATE_FLIGHTS_FROM + 10 && aloft().some(({ clock }) => clock))
      return { words: t('Land a late flight in time for five fares') };
    return state.landed < 8 && aloft().some(({ wish }) => wish !== null)
      ? { words: t('Fly past the sight in the bubble for triple') }
      : undefined;
  }

  return {
    draw(pen) {
      stage.music(TERMINAL, aloft().length / 7);
      drawScene(
        stage,
        pen,
        aloft().filter(({ id }) => id === chosen || drawn.has(id)),
      );
    },
    cue: (cue) => react(stage, cue),
    press,
    key({ action, repeat }) {
      if (action && !repeat) command(action);
      return action !== undefined;
    },
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => ({
      title: t('The airport is closed'),
      facts: [[t('Landed'), formatScore(stage.state.landed)]],
    }),
  };
}
