/** Keys, pad and pointer for one or two players, and the sounds of a match. */
import { at, range, type Vec } from '@playloft/engine/rules';
import { type Sound, sounds, type Stage, type View } from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { cheerGoal, WHISTLE } from '../kits/football/view/stadium';
import { isSame } from './bot';
import { type Controls, IDLE, type Knock } from './match';
import { t } from './messages';
import { type Cue, fullTimeOf, type Move, type State } from './rules';
import { ROUNDS } from './tuning';
import { followPlay, widestCamera } from './view/camera';
import { PRIZE_LOOKS } from './view/ground';
import { characterOf, drawMatch } from './view/scene';
import { TUNE } from './view/tune';

const PAD: View['pad'] = {
  left: [
    { action: 'left', label: t('Left', { context: 'steer' }) },
    { action: 'right', label: t('Right', { context: 'steer' }) },
  ],
  right: [
    { action: 'up', label: t('Jump', { context: 'a button' }) },
    { action: 'confirm', label: t('Kick', { context: 'a button' }) },
  ],
};
const ONE_PLAYER = { left: 'left', right: 'right', jump: 'up', kick: ['down', 'confirm'] };
const TWO_PLAYERS = [
  { left: 'KeyA', right: 'KeyD', jump: 'KeyW', kick: ['KeyS', 'Space'] },
  { left: 'ArrowLeft', right: 'ArrowRight', jump: 'ArrowUp', kick: ['ArrowDown', 'Enter'] },
];
const KNOCKS: Record<Knock['kind'], [Sound, volume: number]> = {
  kick: [sounds.thud, 1],
  header: [sounds.bounce, 0.8],
  bounce: [sounds.bounce, 0.3],
  post: [sounds.clack, 0.7],
  jump: [sounds.pick, 0.3],
};
/** A pointer above this height asks for a jump. */
const JUMP_LINE = -90;
/** Keys that were held at the final whistle must not start the next match at once. */
const INTERVAL_MS = 1200;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const pointers = new Map<number, Vec>();
  let camera = widestCamera(stage.size);
  let whistledMs = -Infinity;
  const isShared = stage.state.cup === 'friend';

  function controlsOf(seat: number): Controls {
    const pointer = pointers.get(seat);
    if (pointer) {
      const gap = pointer.x - at(stage.state.players, seat).x;
      return {
        run: Math.abs(gap) < 10 ? 0 : Math.sign(gap),
        jump: pointer.y < JUMP_LINE,
        kick: true,
      };
    }
    const keys = isShared ? at(TWO_PLAYERS, seat) : ONE_PLAYER;
    return {
      run: heldAxis(stage, keys.left, keys.right),
      jump: stage.held(keys.jump),
      kick: keys.kick.some((key) => stage.held(key)),
    };
  }

  return {
    pad: isShared ? undefined : PAD,
    draw(pen, frame) {
      camera = followPlay(stage);
      drawMatch(stage, pen, camera, frame);
      stage.music(
        TUNE,
        stage.state.live ? 0.5 + (0.4 * stage.state.ticks) / fullTimeOf(stage.state) : 0.1,
      );
    },
    steer() {
      const { live, players } = stage.state;
      if (!live && stage.timeMs < whistledMs + INTERVAL_MS) return;
      for (const seat of range(isShared ? 2 : 1)) {
        const controls = controlsOf(seat);
        if (!isSame(controls, live ? at(players, seat).controls : IDLE))
          stage.play({ seat, ...controls });
      }
    },
    press(point) {
      const seat = isShared && point.x > stage.size.width / 2 ? 1 : 0;
      const move = (next: Vec): void => void pointers.set(seat, camera.toWorld(next));
      const lift = (): void => void pointers.delete(seat);
      move(point);
      return { move, release: lift, cancel: lift };
    },
    cue(cue) {
      const { effects, state } = stage;
      const ball = camera.toStage(state.ball);
      if (cue.kind === 'goal') stage.rumble(0.7, 260);
      if (cue.kind === 'goal')
        return cheerGoal(
          stage,
          ball,
          characterOf(state, cue.seat).shirt,
          isShared || cue.seat === 0,
        );
      if (cue.kind === 'prize') {
        effects.float(ball, PRIZE_LOOKS[cue.power].name, { color: PRIZE_LOOKS[cue.power].color });
        return stage.sound(sounds.coin);
      }
      if (cue.kind === 'throw-in') {
        effects.float(ball, t('Drop ball'));
        return stage.sound(WHISTLE);
      }
      if (cue.kind === 'extra-time') return effects.shout(t('Next goal wins'));
      if (cue.kind === 'whistle') {
        whistledMs = stage.timeMs;
        if (!state.live) effects.confetti();
        return stage.sound(WHISTLE);
      }
      const [sound, volume] = KNOCKS[cue.kind];
      stage.sound(sound, { volume });
      if (cue.kind === 'kick' || cue.kind === 'header')
        effects.burst(ball, {
          colors: ['#ffffff', '#ffd23f'],
          form: 'spark',
          count: 5,
          reach: 28,
          durationMs: 280,
        });
    },
    coach() {
      const { size, state } = stage;
      if (state.live) return undefined;

      const solo = size.touch
        ? t('Run at the ball and kick')
        : t('Arrows run and jump. Space kicks');
      const words = isShared
        ? t('WASD against the arrows, or a finger each')
        : stage.fresh
          ? solo
          : t('Move to kick off');
      const path = [-140, -30].map((x) => camera.toStage({ x, y: -10 }));
      return {
        words,
        path: stage.fresh ? path : undefined,
      };
    },
    summary() {
      const { state } = stage;
      const facts = state.results.map(
        (goals, round) =>
          [isShared ? t('Goals') : at(ROUNDS, round).name, goals.join(' : ')] as const,
      );
      const winner = characterOf(
        state,
        at(state.players, 0).goals > at(state.players, 1).goals ? 0 : 1,
      );
      if (isShared)
        return {
          title:
            state.verdict === 'drawn'
              ? t('A draw', { context: 'nobody won' })
              : t('{name} wins!', { name: winner.name }),
          facts,
        };
      return {
        title: state.verdict === 'won' ? t('Cup winner!') : t('Knocked out'),
        stars: state.round + Number(state.verdict === 'won'),
        facts,
      };
    },
    endHoldMs: 900,
  };
}
