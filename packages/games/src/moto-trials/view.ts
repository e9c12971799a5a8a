import { lerp, range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { rect, sounds, type Stage, type View, xy } from '@playloft/engine/stage';
import { createDriving } from '../kits/racing/view/driving';
import { drawStopwatch, timeSummary } from '../kits/racing/view/medals';
import { createPacer } from '../kits/racing/view/pacer';
import { drawRoute } from '../kits/racing/view/route';
import { bot } from './bot';
import { courseOf } from './course';
import { t } from './messages';
import { standardsOf } from './pilot';
import { rules } from './rules';
import type { Cue, Move, State } from './state';
import { FLIP_TICKS, isHome, timeOf, WHEELIE_TICKS } from './trial';
import { buildScene } from './view/scene';
import { BOING, GONG, RATCHET, TUNE } from './view/sound';

/** From the bike. An upright screen looks along the track from behind her, to see as far ahead. */
const FILMING = {
  wide: { from: [0.5, 3.4, 13.5], to: [3.6, 0.9, 0], degrees: 80 },
  upright: { from: [-7.6, 3.8, 8], to: [1.7, 0.7, 0], degrees: 88 },
} as const;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const pacer = createPacer(stage, rules, bot);
  const { level } = stage.state;
  const { finish, launches } = courseOf(level);
  const standards = standardsOf(level);
  const scene = buildScene(stage, level, stage.state.bike.id);
  const { diorama } = scene;
  const { effects, tweens } = stage;

  function scatter(color: string, count: number, drop = 0): void {
    const { x, y, velocity } = stage.state.bike;
    diorama.emit(
      {
        at: { x, y: y - drop, z: 0.5 },
        color,
        size: 0.2,
        lifeMs: 700,
        velocity: { x: 0.5 * velocity.x, y: 4, z: 0 },
        spread: 5,
        gravity: 16,
      },
      count,
    );
  }

  return {
    ...createDriving(stage, {
      held: () => stage.state.controls,
      controlsOf: ({ steer, isPushing, isBraking, isPointing }) => ({
        gas: isBraking ? -1 : Number(isPushing || isPointing || stage.held('up')),
        lean: Math.abs(steer) > 2 ? Math.sign(steer) : 0,
      }),
    }),
    pad: {
      left: [
        { action: 'left', label: t('Back', { context: 'lean' }) },
        { action: 'right', label: t('Forward', { context: 'lean' }) },
      ],
      right: [
        { action: 'down', label: t('Brake') },
        { action: 'up', label: t('Go', { context: 'accelerate' }) },
      ],
    },
    endHoldMs: 1300,
    draw(pen, { previous, blend, ghost, elapsedMs }) {
      const { state, timeMs, size } = stage;
      const before = previous.wreckTicks > 0 ? state.bike : previous.bike;
      const mixed = (name: 'x' | 'y' | 'angle'): number =>
        lerp(before[name], state.bike[name], blend);
      const bike = { ...state.bike, x: mixed('x'), y: mixed('y'), angle: mixed('angle') };
      const wound = tweens.chase('wound', state.wound, 120);
      scene.show(
        { ...state, wound },
        bike,
        state.clock + state.phase + blend,
        { timeMs, elapsedMs },
        (ghost ?? pacer())?.bike,
      );
      const x = tweens.chase('x', bike.x + 0.1 * bike.velocity.x, 60);
      const y = tweens.chase('y', bike.y, 130);
      const { from, to, degrees } = FILMING[size.portrait ? 'upright' : 'wide'];
      diorama.aim({
        from: { x: x + from[0], y: y + from[1], z: from[2] },
        to: { x: x + to[0], y: y + to[1], z: to[2] },
        degrees,
      });
      stage.music(TUNE, state.controls ? 0.7 : 0);
      if (rules.status(state).phase === 'running' && state.wreckTicks === 0) {
        stage.hum(110 + 7 * Math.abs(bike.velocity.x) + (state.controls?.gas === 1 ? 30 : 0), 0.1);
        if (bike.wheelieTicks > WHEELIE_TICKS && Math.random() < elapsedMs / 30)
          scatter('#7fe6ff', 1, 0.9);
      }
      if (!diorama.draw(pen, elapsedMs)) return;
      const span = Math.min(300, size.width - 154);
      drawStopwatch(
        pen,
        timeOf({ ...state, wound: isHome(state) ? state.wound : wound }),
        standards,
      );
      drawRoute(pen, rect(size.width - span - 10, 10, span, 32), [
        { share: bike.x / finish.x, color: '#ffc23d' },
      ]);
    },
    cue(cue) {
      if (cue.kind === 'sprung') stage.sound(BOING);
      if (cue.kind === 'checkpoint')
        stage.sound(sounds.note, { step: stage.state.checkpoints % 8, volume: 0.6 });
      if (cue.kind === 'wheelie')
        effects.float(xy(72, 120), t('Wheelie!'), { color: '#9fe8ff', size: 22 });
      if (cue.kind === 'flip') {
        for (const click of range(6)) stage.sound(RATCHET, { step: click, delayMs: 45 * click });
        effects.shout(
          t('Flip! {seconds} seconds back', {
            seconds: (cue.turns * FLIP_TICKS) / TICKS_PER_SECOND,
          }),
          { color: '#9fe8ff', y: 115, size: 26 },
        );
      } else if (cue.kind === 'land') {
        stage.sound(sounds.thud);
        stage.rumble(0.4, 90);
        scatter('#fff3dc', 8, 0.9);
      } else if (cue.kind === 'crash') {
        stage.sound(sounds.crash);
        stage.rumble(1, 250);
        effects.shake(9);
        scatter('#ffc23d', 30);
      } else if (cue.kind === 'finish') {
        stage.sound(GONG);
        if (cue.medal > 0) effects.confetti();
      }
    },
    coach() {
      const { controls, bike } = stage.state;
      if (!controls)
        return {
          words: stage.size.touch
            ? t('Hold Go, and lean to land level')
            : t('Hold Up to go, and lean to land level'),
        };
      const isLaunching = level === 1 && launches.some((lip) => Math.abs(lip - bike.x) < 24);
      return isLaunching ? { words: t('Big jump! Lean back for a flip') } : undefined;
    },
    summary: () => timeSummary(isHome(stage.state) ? timeOf(stage.state) : null, standards),
  };
}
