/** The sounds and flourishes of a shot, and the referee's calls. */
import { at, vec } from '@playloft/engine/rules';
import { easeIn, easeOut, placed, progress, type Sound, sounds } from '@playloft/engine/stage';
import { ANGLE_STEP, FULL_POWER } from '../../kits/table/aiming';
import { t } from '../messages';
import type { Foul } from '../referee';
import type { Cue } from '../match';
import { rivalOf } from '../rules';
import { CUE, RADIUS, TABLE } from '../table';
import type { PoolStage, Shown } from './aim';
import { colorOf, drawBall } from './ball-art';
import { drawCueAt } from './guides';
import { layoutFor } from './layout';
import { nameOf } from './panels';
import { drawPocketGlow } from './table-art';

const TIP: Sound = { frequency: 620, wave: 'triangle', release: 0.035, noise: 1, slide: -8 };
const DROP: Sound = {
  frequency: 150,
  sustain: 0.04,
  release: 0.2,
  slide: -0.6,
  noise: 0.5,
  jump: -40,
  jumpAfter: 0.08,
};
const LOUDEST_SPEED = 350;
/** A break is dozens of contacts in one tick. Only the firm ones are heard. */
const QUIETEST_SPEED = 6;

const FOUL_CALLS: Record<Foul, string> = {
  scratch: t('Foul: cue ball potted'),
  'no-hit': t('Foul: nothing hit'),
  'wrong-ball': t('Foul: wrong ball first'),
  'no-cushion': t('Foul: no cushion'),
};

/** Whether the seat to play is at this device. */
function isHere({ party, seat }: Shown): boolean {
  return party.canMove || party.you === seat;
}

function callFor(
  { state }: PoolStage,
  { seat, ruling, claimed }: Extract<Cue, { kind: 'ruled' }>,
): string | undefined {
  if (ruling.ending) return undefined;
  if (ruling.foul) return FOUL_CALLS[ruling.foul];
  const name = nameOf(state, seat);
  if (claimed)
    return ruling.group === 'solids'
      ? t('{name}: solids', { name })
      : t('{name}: stripes', { name });
  if (state.run > 1) return t('{run} in a row!', { run: state.run });
  if (ruling.shootsAgain || !isHere(state)) return undefined;
  return state.party.you === null ? nameOf(state, state.seat) : t('Your turn');
}

export function react(stage: PoolStage, cue: Cue): void {
  const { effects } = stage;
  const { camera, plates } = layoutFor(stage.size);

  if (cue.kind === 'struck') {
    const { angle, power } = cue.shot;
    stage.sound(TIP, { volume: 0.35 + power / FULL_POWER });
    effects.burst(camera.toStage(cue.at), {
      colors: ['#9fd8ff'],
      form: 'puff',
      count: 5,
      reach: 14,
      fall: 0,
    });
    effects.play(420, (pen, share) => {
      const pose = {
        cueBall: cue.at,
        angle: angle * ANGLE_STEP,
        power: -22 * easeOut(progress(share, 0, 0.2)),
      };
      placed(pen, { opacity: 1 - easeIn(share) }, () => drawCueAt(stage, pen, camera, pose));
    });
  } else if (cue.kind === 'potted') {
    const pocket = camera.toStage(at(TABLE.pockets, cue.pocket));
    stage.sound(DROP);
    effects.play(420, (pen, share) => {
      const spot = vec.mix(camera.toStage(cue.at), pocket, easeOut(progress(share, 0, 0.5)));
      if (cue.number !== CUE) drawPocketGlow(pen, pocket, 0.7 * (1 - share));
      placed(pen, { opacity: 1 - easeIn(share) }, () =>
        drawBall(pen, cue.number, spot, RADIUS * camera.zoom * (1 - 0.45 * share)),
      );
    });
    effects.burst(pocket, {
      colors: [colorOf(cue.number), '#ffffff'],
      form: 'spark',
      reach: 44,
      fall: 0,
      delayMs: 120,
    });
  } else if (cue.kind === 'ruled') {
    const call = callFor(stage, cue);
    const { foul } = cue.ruling;
    if (call) effects.shout(call, { color: foul ? '#ff8fa3' : '#ffd23f', size: 30 });
    const { seat } = stage.state;
    const turn =
      seat === stage.state.party.you
        ? t('Your turn')
        : t('{name} to play', { name: nameOf(stage.state, seat) });
    stage.announce(call ?? turn);
    if (foul) stage.sound(sounds.nudge);
    // Only a run has points.
    if (cue.points <= 0 || !stage.state.opponent) return;
    stage.sound(sounds.note, { step: stage.state.run });
    const points = cue.points * (rivalOf(stage.state)?.worth ?? 1);
    effects.float({ x: plates[0].x + 100, y: 110 }, `+${points}`, { color: '#ffd23f' });
  } else if (cue.speed > QUIETEST_SPEED) {
    stage.sound(cue.kind === 'disc' ? sounds.clack : sounds.thud, {
      volume: cue.speed / LOUDEST_SPEED,
    });
    if (cue.kind !== 'disc' || cue.speed < 600) return;
    effects.shake(4);
    effects.ring(camera.toStage(cue.at), { radius: 30 });
  }
}
