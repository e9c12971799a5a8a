import { clamp, DEGREE, type Vec, vec } from '@playloft/engine/rules';
import {
  type Drag,
  pressButton,
  sounds,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heldAxis } from '../kits/arcade/view/stick';
import { POUCH } from './bugs';
import { t } from './messages';
import { ANGLES, LEAST_POWER } from './rules';
import { bodiesOf, type Bug, type Cue, type State } from './state';
import { drawSeat } from './view/bug-art';
import { CREAK, react } from './view/feedback';
import { framingFor, seatAt, type SiegeStage } from './view/layout';
import { MARCH } from './view/music';
import { drawScene } from './view/scene';
import type { Aim } from './view/sling';

/** In stage units. */
const FULL_PULL = 95;
const KEY_RATES_A_MS = { angle: 0.28, power: 0.04 };

const NAMES: Record<Bug, string> = {
  pillbug: t('Rollo'),
  ladybirds: t('The Dots'),
  beetle: t('Ram'),
  firefly: t('Fizz'),
  spider: t('Silky'),
};
const LESSONS: Record<Bug, string> = {
  pillbug: t('Tap in flight, and Rollo dives'),
  ladybirds: t('Tap in flight to split the Dots. They shatter ice'),
  beetle: t('Tap in flight, and Ram dashes through wood'),
  firefly: t('Tap to set Fizz off'),
  spider: t('Silky hauls back the block that she hits'),
};

const NEWS: Record<number, string> = {
  18: t('The wind bends every shot'),
  23: t('Bugs bounce off mushrooms'),
  26: t('Only a fall or a blast cracks a snail'),
  31: t('Six forts: spare bugs go on to the next'),
  36: t('Rout the nurse, or she mends the fort'),
};

export function createView(stage: SiegeStage): View<State, Cue> {
  const aim: Aim = { angle: 200, power: 80, isDrawn: false };
  let chosen: Bug | undefined;
  let steeredMs = stage.timeMs;
  let camera = framingFor(stage);

  const kinds = (): Bug[] => [...new Set(stage.state.crew)];
  const loaded = (): Bug | undefined => kinds().find((bug) => bug === chosen) ?? kinds()[0];

  function load(bug: Bug | undefined): void {
    chosen = bug;
    stage.sound(sounds.pick);
    if (bug) stage.announce(NAMES[bug]);
  }

  const seats = (): Target[] =>
    kinds().map((bug, index, all) => ({
      id: bug,
      label: NAMES[bug],
      area: seatAt(stage.size, index, all.length),
      choose: () => load(bug),
    }));

  function shoot(): void {
    const bug = loaded();
    aim.isDrawn = false;
    if (bug) stage.play({ bug, angle: Math.round(aim.angle), power: Math.round(aim.power) });
  }

  function setAim(angle: number, power: number): void {
    const before = aim.power;
    aim.angle = clamp(angle, ANGLES.least, ANGLES.most);
    aim.power = clamp(power, LEAST_POWER, 100);
    aim.isDrawn = power >= LEAST_POWER;
    const notch = Math.floor(aim.power / 15);
    if (notch !== Math.floor(before / 15)) stage.sound(CREAK, { step: notch });
  }

  function pullFrom(start: Vec): Drag {
    aim.isDrawn = false;
    return {
      move(point) {
        const pull = vec.subtract(start, point);
        setAim((-10 * vec.angleOf(pull)) / DEGREE, (100 * vec.length(pull)) / FULL_PULL);
      },
      release: () => (aim.isDrawn ? shoot() : undefined),
      cancel: () => void (aim.isDrawn = false),
    };
  }

  return {
    draw(pen, { blend }) {
      stage.music(MARCH, stage.state.volley ? 1 : 0.5);
      camera = framingFor(stage);
      drawScene(stage, pen, camera, blend, { aim, loaded: loaded() });
      kinds().forEach((bug, index, all) => {
        const count = stage.state.crew.filter((other) => other === bug).length;
        drawSeat(pen, seatAt(stage.size, index, all.length), bug, count, bug === loaded());
      });
    },
    cue: (cue) => react(stage, camera, cue),
    press(point) {
      if (stage.state.volley) return void stage.play({ trick: true });
      return pressButton(stage, seats(), point) ? undefined : pullFrom(point);
    },
    hover: (point) => targetAt(seats(), point) !== undefined,
    steer() {
      const elapsedMs = stage.timeMs - steeredMs;
      const [lift, pull] = [heldAxis(stage, 'down', 'up'), heldAxis(stage)];
      steeredMs = stage.timeMs;
      if (stage.state.volley || (lift === 0 && pull === 0)) return;
      const power = Math.max(LEAST_POWER, aim.power + pull * KEY_RATES_A_MS.power * elapsedMs);
      setAim(aim.angle + lift * KEY_RATES_A_MS.angle * elapsedMs, power);
    },
    key({ action, repeat }) {
      if (repeat) return true;
      if (action === 'back')
        load(kinds()[(kinds().findIndex((bug) => bug === loaded()) + 1) % kinds().length]);
      if (action === 'confirm' && !stage.play({ trick: true })) shoot();
      return action !== undefined;
    },
    coach() {
      const { level, volley } = stage.state;
      if (stage.fresh && level === 1) {
        const pouch = vec.add(camera.toStage(POUCH), xy(70, -30));
        return {
          words: t('Pull back, and let go'),
          path: aim.isDrawn ? undefined : [pouch, vec.add(pouch, xy(-80, 30))],
        };
      }
      const news = stage.fresh && NEWS[level];
      if (news) return { words: news };
      const bug = volley?.bug ?? loaded();
      return bug && (stage.fresh || volley?.hasTrick) ? { words: LESSONS[bug] } : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { crew } = stage.state;
      const slugs = bodiesOf(stage.state, 'slug').length;
      if (slugs > 0)
        return {
          title: t('The slugs hold out'),
          stars: 0,
          facts: [[t('Slugs left'), String(slugs)]],
        };
      return {
        title: t('The fort has fallen!'),
        stars: Math.min(3, 1 + crew.length),
        facts: [[t('Bugs to spare'), String(crew.length)]],
      };
    },
    endHoldMs: 1000,
  };
}
