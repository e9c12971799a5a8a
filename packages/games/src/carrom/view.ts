import { at, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  blend,
  type Camera,
  centreOf,
  disc,
  drawBackdrop,
  easeBack,
  easeInOut,
  easeOut,
  fade,
  type Frame,
  type Pen,
  progress,
  pulse,
  type Sound,
  sounds,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { ANGLE_STEP, FULL_POWER, LINING_UP_TICKS } from '../kits/table/aiming';
import { sight } from '../kits/table/collisions';
import { drawAimLine } from '../kits/table/view/aim-line';
import { BOARD, COIN_RADIUS, sideOf, STRIKER_RADIUS, strikerAt } from './board';
import { t } from './messages';
import { type Call, pocketed } from './referee';
import type { Cue } from './match';
import { type Aim, type CarromStage, freshAim, key, layoutOf, press, type Shown } from './view/aim';
import { drawBoard, drawRug, PALETTE } from './view/art';
import { FULL_PULL, knobAt } from './view/layout';
import { drawPlayers, drawSlider, nameOf, stampPiece } from './view/panels';

const CLICK: Sound = {
  frequency: 900,
  volume: 0.8,
  wave: 'triangle',
  release: 0.03,
  noise: 1.2,
  slide: -12,
};
const RAP: Sound = { frequency: 240, volume: 0.9, wave: 'triangle', release: 0.05, noise: 0.7 };
const LOUDEST_SPEED = 200;
const AIM_STYLE = {
  color: '#0b6f8f',
  onwardColor: '#ffffff',
  width: 0.45,
  reach: 15,
  isFoul: () => false,
};
const CALLS: Record<Call, string> = {
  foul: t('Foul: striker pocketed'),
  'too-early': t('The queen goes first'),
  'queen-down': t('Cover the queen!'),
  'queen-covered': t('Queen covered!'),
  'queen-back': t('The queen comes back'),
};

/** The computer slides its striker into place, then draws back. */
function rivalAim({ thought }: Shown): Aim | undefined {
  if (thought?.kind !== 'lining-up') return undefined;
  const part = (from: number): number =>
    easeInOut(progress(1 - thought.ticksLeft / LINING_UP_TICKS, from, 0.45));
  return {
    place: thought.shot.place * part(0),
    angle: thought.shot.angle * ANGLE_STEP,
    power: thought.shot.power * part(0.5),
  };
}

function drawStriker(
  stage: CarromStage,
  pen: Pen,
  camera: Camera,
  { place, angle, power }: Aim,
): void {
  const { state, tweens } = stage;
  const striker = strikerAt(sideOf(state), tweens.value('place', place, { durationMs: 80 }));
  const share = power / FULL_POWER;
  camera.look(pen, () => {
    if (power === 0)
      return disc(pen, striker, STRIKER_RADIUS + 0.8 + 0.6 * pulse(stage.timeMs, 1200), {
        stroke: PALETTE.teal,
        width: 0.4,
      });
    const heat = blend('#19b87a', '#f0263f', share);
    disc(pen, striker, STRIKER_RADIUS + 7 * share, fade(heat, 0.22));
    arc(pen, striker, STRIKER_RADIUS + 1.2, [angle, angle + TAU * share], {
      stroke: heat,
      width: 0.9,
    });
    drawAimLine(pen, striker, sight(striker, angle, state.coins, BOARD), AIM_STYLE);
  });
  const arrival = tweens.value(`striker ${state.seat}`, 1, {
    from: 0,
    easing: easeBack,
    durationMs: 260,
  });
  stampPiece(
    stage,
    pen,
    'striker',
    camera.toStage(striker),
    STRIKER_RADIUS * camera.zoom * arrival,
  );
}

function drawPieces(
  stage: CarromStage,
  pen: Pen,
  camera: Camera,
  { previous, blend: share }: Frame<Shown>,
): void {
  const { coins, step } = stage.state;
  coins.forEach((coin, index) => {
    if (coin.pocket !== null) return;
    const before = at(previous.coins, index);
    const spot = before.pocket === null ? vec.mix(before, coin, share) : coin;
    const landing = stage.tweens.value(`coin ${index}`, 1, {
      from: 0,
      delayMs: index * 15,
      easing: easeBack,
      durationMs: 280,
    });
    stampPiece(stage, pen, coin.kind, camera.toStage(spot), COIN_RADIUS * camera.zoom * landing);
  });
  if (step.kind !== 'sliding' || step.striker.pocket !== null) return;
  const before = previous.step.kind === 'sliding' ? previous.step.striker : step.striker;
  stampPiece(
    stage,
    pen,
    'striker',
    camera.toStage(vec.mix(before, step.striker, share)),
    STRIKER_RADIUS * camera.zoom,
  );
}

function react(stage: CarromStage, cue: Cue): void {
  const { effects, state } = stage;
  const { camera } = layoutOf(stage);
  if (cue.kind === 'flicked') {
    stage.sound(CLICK, { volume: 0.3 + cue.power / FULL_POWER });
    effects.burst(camera.toStage(cue.at), {
      colors: ['#ffffff'],
      form: 'puff',
      count: 7,
      size: 5,
      reach: 24,
      fall: 0,
    });
  } else if (cue.kind === 'pocketed') {
    const pocket = camera.toStage(at(BOARD.pockets, cue.pocket));
    effects.play(380, (pen, share) => {
      stampPiece(
        stage,
        pen,
        cue.piece,
        vec.mix(camera.toStage(cue.at), pocket, easeOut(share)),
        COIN_RADIUS * camera.zoom * (1 - share ** 2),
      );
    });
    stage.sound(sounds.thud);
    if (cue.piece === 'striker') return effects.shake(4);
    stage.sound(sounds.note, { step: pocketed(state.coins, cue.piece).length, delayMs: 90 });
    effects.burst(pocket, {
      colors: [PALETTE.thread, '#ffffff'],
      form: 'spark',
      reach: 46,
      fall: 0,
    });
  } else if (cue.kind === 'ruled') {
    const call = cue.call && CALLS[cue.call];
    if (call) effects.shout(call, { size: 30, color: cue.call === 'foul' ? '#ff8fa3' : '#ffd23f' });
    const turn =
      state.seat === state.party.you
        ? t('Your strike')
        : t('{name} to strike', { name: nameOf(state, state.seat) });
    stage.announce(sentences(call ?? undefined, turn));
  } else {
    stage.sound(cue.kind === 'disc' ? CLICK : RAP, { volume: cue.speed / LOUDEST_SPEED });
  }
}

function summaryOf(state: Shown): Summary {
  const { step, coins, queenOwner } = state;
  if (step.kind !== 'over') return {};
  const winner = nameOf(state, step.winner);
  return {
    title: step.winner === state.party.you ? t('You win!') : t('{name} wins', { name: winner }),
    facts: [
      [
        t('Pieces'),
        t('{white} to {black}', {
          white: pocketed(coins, 'white').length,
          black: pocketed(coins, 'black').length,
          context: 'a score',
        }),
      ],
      [t('Queen'), nameOf(state, queenOwner ?? step.winner)],
      [t('Strikes', { context: 'shots taken' }), String(state.strikes)],
    ],
  };
}

export function createView(stage: CarromStage): View<Shown, Cue> {
  let aim = freshAim(stage.state);
  const aiming = (): Aim | undefined => (stage.state.party.canMove ? aim : undefined);

  return {
    draw(pen, frame) {
      const layout = layoutOf(stage);
      const { camera } = layout;
      const pose = aiming() ?? rivalAim(stage.state);
      drawBackdrop(stage, pen, (picture) => {
        drawRug(picture, stage.size);
        camera.look(picture, () => drawBoard(picture));
      });
      drawPlayers(stage, pen, layout);
      drawSlider(stage, pen, layout, aiming());
      drawPieces(stage, pen, camera, frame);
      if (pose) drawStriker(stage, pen, camera, pose);
    },
    cue(cue) {
      if (cue.kind === 'ruled') aim = freshAim(stage.state);
      react(stage, cue);
    },
    press: (point) => aiming() && press(stage, aim, point),
    key: (input) => aiming() !== undefined && key(stage, aim, input),
    coach() {
      const layout = layoutOf(stage);
      if (!aiming() || aim.power > 0 || aim.place !== 0 || stage.state.seat !== 0) return undefined;
      if (stage.state.strikes === 1)
        return {
          words: t('Slide to place the striker'),
          path: [centreOf(layout.slider), knobAt(layout, 180)],
        };
      const from = layout.camera.toStage({ x: 12, y: 8 });
      return stage.fresh
        ? {
            words: t('Pull back and let go'),
            path: [from, { ...from, y: from.y + FULL_PULL }],
          }
        : undefined;
    },
    summary: () => summaryOf(stage.state),
  };
}
