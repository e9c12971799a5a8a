import { at, vec, type Vec } from '@playloft/engine/rules';
import { type Coaching, formatScore, type View, xy } from '@playloft/engine/stage';
import { followFlicks, isWay, type Way, wayOf } from '../kits/arcade/view/flicks';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { gardenAt } from './gardens';
import { t } from './messages';
import { OFFSETS } from './paths';
import { heartsOf, STARVING_STEPS } from './rules';
import type { Cue, State } from './state';
import { HUG_LENGTH } from './tending';
import { react } from './view/feedback';
import { type GardenStage, type Layout, layoutFor } from './view/layout';
import { SLITHER } from './view/music';
import { drawScene } from './view/scene';

const ENDINGS = {
  tended: t('The garden is in bloom!'),
  bumped: t('One bump too many'),
  knotted: t('Tied in a knot'),
  starved: t('Too hungry to go on'),
};

export function createView(stage: GardenStage): View<State, Cue> {
  const layout = (): Layout => layoutFor(stage.size);
  const headSpot = (): Vec => layout().camera.toStage(layout().spot(at(stage.state.body, 0)));

  function steerTo(way: Way): void {
    const turn = layout().flip(way);
    if (stage.state.isStill) stage.attempt({ turn }, headSpot(), t('Not that way'));
    else stage.play({ turn });
  }

  /** A tap turns a moving snake to that side of itself. */
  function steerTowards(point: Vec): void {
    const { isStill, turns, heading } = stage.state;
    const { x, y } = vec.subtract(point, headSpot());
    const isAcross = OFFSETS[layout().flip(turns.at(-1) ?? heading)][1] === 0;
    steerTo(wayOf(isStill ? xy(x, y) : isAcross ? xy(0, y) : xy(x, 0)));
  }

  function coach(): Coaching | undefined {
    const { state, size } = stage;
    if (stage.fresh) {
      const from = xy(size.width * 0.4, size.height * 0.55);
      const words = gardenAt(state.level).hasAnts
        ? t('Ants are making off with the berries')
        : t('Steer to the berries');
      return { words, path: [from, vec.add(from, xy(90, 0))] };
    }
    if (state.isStill) return { words: t('Ouch! Choose a way to go on') };
    if (state.goal === 'classic' && state.steps - state.fedAt > STARVING_STEPS / 2)
      return { words: t('So hungry! Eat a berry soon') };
    if (state.key !== null) return { words: t('Fetch the key to open the gates') };
    const isBudLeft = state.berry === null || (state.level < 4 && state.body.length >= HUG_LENGTH);
    return isBudLeft && state.ground.includes('bud')
      ? { words: t('Curl right round a bud to make it bloom') }
      : undefined;
  }

  return {
    draw(pen, { blend }) {
      stage.music(SLITHER, stage.state.body.length / 20);
      drawScene(stage, pen, layout(), blend);
    },
    cue: (cue) => react(stage, layout(), cue),
    press: (point) => followFlicks(point, steerTo, () => steerTowards(point)),
    key({ action, repeat }) {
      if (isWay(action) && !repeat) steerTo(action);
      return isWay(action);
    },
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { ending, hearts, snake, body, goal } = stage.state;
      const stars = ending === 'tended' ? Math.max(1, 3 - (heartsOf(snake) - hearts)) : 0;
      return {
        title: ENDINGS[ending ?? 'bumped'],
        stars: goal === 'classic' ? undefined : stars,
        facts: [[t('Length'), formatScore(body.length)]],
      };
    },
  };
}
