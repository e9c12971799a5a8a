import { type Vec, vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  drawButtons,
  ORIGIN,
  pressButton,
  rect,
  type Sound,
  sounds,
  type View,
} from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { t } from './messages';
import { canStepBack, MOST_FLOPS, slipsOf } from './rules';
import type { Cue, State } from './state';
import { OVERTURE } from './view/music';
import { cameraFor, drawScene, type TheatreStage } from './view/scene';

const HOP: Sound = { frequency: 420, volume: 0.25, release: 0.1, slide: 6 };
const TRUNDLE: Sound = {
  frequency: 95,
  volume: 0.4,
  wave: 'saw',
  sustain: 0.12,
  release: 0.1,
  noise: 1,
  muffle: 700,
};
const WAH: Sound = {
  frequency: 330,
  volume: 0.35,
  wave: 'saw',
  sustain: 0.15,
  release: 0.2,
  slide: -0.8,
  muffle: 1200,
};
const TWO_STAR_SLIPS = 4;
/** How far from her the pointer must be to make her run, and how far above to make her jump. */
const POINTER = { aside: 0.5, above: 1 };

export function createView(stage: TheatreStage): View<State, Cue> {
  let pointer: Vec | undefined;
  let facing = 1;
  let isPrompted = false;

  function buttons(): Button[] {
    if (!canStepBack(stage.state)) return [];
    const choose = (): void => void stage.play({ back: true });
    return [
      {
        id: 'back',
        label: t('Step back', { context: 'to where she last landed' }),
        textSize: 16,
        area: rect(8, 6, 112, 44),
        color: '#6a3fb8',
        choose,
      },
    ];
  }

  function steer(): void {
    const { jester } = stage.state;
    const offset = pointer
      ? vec.subtract(cameraFor(stage.size).toWorld(pointer), centreOf(jester))
      : ORIGIN;
    const run = Math.abs(offset.x) > POINTER.aside ? Math.sign(offset.x) : heldAxis(stage);
    stage.play({
      run,
      jump: offset.y < -POINTER.above || stage.held('up') || stage.held('confirm'),
    });
  }

  return {
    draw(pen, { previous, blend }) {
      const { state } = stage;
      facing = state.moment === 'wings' ? 1 : state.run || facing;
      stage.music(OVERTURE, state.moment === 'playing' ? 1 : 0.4);
      drawScene(stage, pen, state.moment === 'playing' ? previous : state, blend, {
        facing,
        isPrompted,
      });
      drawButtons(pen, buttons());
    },
    cue({ kind }) {
      const spot = cameraFor(stage.size).toStage(centreOf(stage.state.jester));
      if (kind === 'jumped') stage.sound(HOP);
      if (kind === 'landed') stage.sound(sounds.tap);
      if (kind === 'steppedBack') stage.sound(sounds.whoosh);
      if (kind === 'sprung') stage.sound(TRUNDLE);
      if (kind === 'solved') stage.sound(sounds.cheer);
      if (kind !== 'flopped') return;
      stage.effects.burst(spot, {
        colors: ['#ffd23f', '#8f5ae0', '#ffffff'],
        form: 'shard',
        count: 20,
        fall: 60,
      });
      stage.effects.shake(7);
      stage.rumble(0.7, 140);
      stage.announce(t('A flop. The act starts again'));
      stage.sound(WAH);
    },
    press(point) {
      if (pressButton(stage, buttons(), point) || stage.size.touch) return undefined;
      const lift = (): void => void (pointer = undefined);
      pointer = point;
      return { move: (next) => void (pointer = next), release: lift, cancel: lift };
    },
    key({ action, repeat }) {
      if (action === 'back' && !repeat) stage.play({ back: true });
      return action !== undefined;
    },
    steer,
    pad: {
      left: [
        { action: 'left', label: t('Left') },
        { action: 'right', label: t('Right') },
      ],
      right: [{ action: 'up', label: t('Jump') }],
    },
    hint: () => void (isPrompted = true),
    canHint: () => !isPrompted,
    coach() {
      const { level, flops } = stage.state;
      if (isPrompted)
        return { words: t('Each flag springs a trick. The outline is where it ends') };
      if (level > 2) return undefined;
      return {
        words: flops > 0 ? t('The chalk shows the trick. Jump it!') : t('Just walk to the door'),
      };
    },
    summary() {
      const { state } = stage;
      const facts = [[t('Flops'), String(state.flops)]] as const;
      if (state.flops >= MOST_FLOPS) return { title: t('The show has closed'), stars: 0, facts };
      return {
        title: t('Bravo!'),
        stars: 1 + Number(slipsOf(state) <= TWO_STAR_SLIPS) + Number(slipsOf(state) === 0),
        facts,
      };
    },
  };
}
