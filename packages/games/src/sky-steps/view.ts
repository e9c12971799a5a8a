import { at, clamp, lerp, PI, TAU, vec, wrapAngle } from '@playloft/engine/rules';
import { formatScore, type Stage, type View, xy } from '@playloft/engine/stage';
import { createStick } from '../kits/arcade/view/stick';
import {
  cheering,
  createPoise,
  leaping,
  running,
  type Stance,
  standing,
} from '../kits/figures/view/stances';
import { chase } from '../kits/outdoors/view/points';
import { between } from '../kits/perspective/space';
import { clockOf } from '../kits/racing/view/clock';
import { HEADINGS, STILL } from './hopper';
import { LEVELS } from './levels';
import { t } from './messages';
import { type Cue, isHome, type Medal, medalOf, type Move, type State } from './rules';
import { react } from './view/feedback';
import { drawHud } from './view/hud';
import { TUNE } from './view/noises';
import { createScene } from './view/scene';

const MEDALS: Record<Medal, string> = {
  gold: t('Gold!'),
  silver: t('Silver!'),
  bronze: t('Bronze!'),
};

function stanceOf(state: State, timeMs: number): Stance {
  const { velocity, airTicks, isGliding, heading } = state.hopper;
  const sway = 0.4 * Math.sin(timeMs / 130);
  if (isHome(state)) return cheering(timeMs);
  if (isGliding)
    return {
      ...standing(),
      arms: [
        [0, 0.2, 1.4],
        [0, 0.2, 2.6],
      ],
      legs: [
        [sway, 0.5, 0.1],
        [-sway, 0.5, 0.1],
      ],
    };
  if (airTicks > 2) return leaping(clamp(velocity.y * 8, -1, 1));
  return heading === STILL ? standing(timeMs) : running(timeMs / 62);
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const scene = createScene(stage, stage.state);
  const [stick, poise] = [createStick(stage), createPoise()];
  let yaw = stage.state.hasBegun ? 0 : PI - 0.5;
  /** The right button cannot be held, so a click holds Jump until she lands. */
  let isLatched = false;

  return {
    endHoldMs: 1500,
    pad: { left: [], right: [{ action: 'confirm', label: t('Jump') }] },
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, size, tweens, timeMs } = stage;
      const { hopper, pads } = state;
      const spot =
        previous.falls === state.falls ? between(previous.hopper, hopper, blend) : hopper;
      const facing = isHome(state)
        ? PI
        : hopper.heading === STILL
          ? yaw
          : (hopper.heading * TAU) / HEADINGS;
      yaw = chase(yaw, yaw + wrapAngle(facing - yaw), elapsedMs, 55);
      const hero = {
        x: spot.x,
        y: spot.y,
        z: spot.z,
        yaw,
        stance: poise(stanceOf(state, timeMs), elapsedMs),
      };
      scene.show(
        state,
        hero,
        tweens.chase('brolly', Number(hopper.isGliding || !state.hasBegun), 35),
        lerp(previous.ticks, state.ticks, blend),
        timeMs,
      );
      scene.showGhost(
        ghost
          ? [
              {
                x: ghost.hopper.x,
                y: ghost.hopper.y,
                z: ghost.hopper.z,
                stance: stanceOf(ghost, timeMs),
              },
            ]
          : [],
      );

      // It never turns, so the controls keep their sense. It leans to the next pad, and ignores a mere hop.
      const [own, next] = [at(pads, hopper.pad), pads[hopper.pad + 1] ?? hopper];
      const x = tweens.chase('x', spot.x, 70);
      const y = tweens.chase(
        'y',
        Math.max(
          own.y - 3,
          spot.y > own.y ? Math.max(lerp(own.y, spot.y, 0.4), spot.y - 1.2) : spot.y,
        ),
        130,
      );
      const z = tweens.chase('z', spot.z + clamp((next.z - spot.z) * 0.25, -1, 1), 170);
      scene.diorama.aim({
        from: { x: x - 8.5, y: y + 6.6, z },
        to: { x: x + 3.5, y: y + 1, z },
        degrees: size.portrait ? 74 : 88,
      });
      stage.music(TUNE, state.hasBegun ? 0.3 + (0.7 * hopper.pad) / pads.length : 0);
      if (!scene.diorama.draw(pen, elapsedMs)) return;
      drawHud(stage, pen, scene.diorama.onStage({ x: spot.x, y: spot.y + 1.4, z: spot.z }));
      stick.draw(pen);
    },
    cue(cue) {
      if (['land', 'fall', 'boing'].includes(cue.kind)) isLatched = false;
      react(stage, scene.diorama, cue);
    },
    press: stick.press,
    alternate: () => void (isLatched = !isLatched),
    steer() {
      const lean = stick.lean();
      const turn = Math.round((vec.angleOf(xy(-lean.y, lean.x)) / TAU) * HEADINGS);
      const heading = vec.length(lean) > 0 ? (turn + HEADINGS) % HEADINGS : STILL;
      const jump = isLatched || stage.held('confirm');
      const { hopper } = stage.state;
      if (heading !== hopper.heading || jump !== hopper.jump) stage.play({ heading, jump });
    },
    coach() {
      const { lesson: words } = at(LEVELS, stage.state.level - 1);
      if (!words || stage.state.flag > 0) return undefined;
      return stage.fresh
        ? { words, path: [xy(90, stage.size.height - 50), xy(90, stage.size.height - 130)] }
        : { words };
    },
    summary() {
      const { state } = stage;
      if (!isHome(state)) return { title: t('Out of time'), stars: 0 };
      return {
        title: MEDALS[medalOf(state)],
        stars: 1 + Number(state.stars === 3) + Number(medalOf(state) === 'gold'),
        facts: [
          [t('Time'), clockOf(state.ticks)],
          [t('Stars'), formatScore(state.stars)],
          [t('Falls'), formatScore(state.falls)],
        ],
      };
    },
  };
}
