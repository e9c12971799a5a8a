import { type Camera, formatScore, type Sound, sounds, xy } from '@playloft/engine/stage';
import { isCountdown } from '../games';
import { t } from '../messages';
import type { Cue } from '../state';
import type { DartsStage } from './layout';
import { nameOfBed } from './slate';

const THUNK: Sound = {
  frequency: 170,
  wave: 'triangle',
  release: 0.07,
  slide: -3,
  noise: 1.2,
  volume: 0.9,
};
const TON = 100;

function callOf({
  total,
  isBust,
  isWon,
  game,
}: Extract<Cue, { kind: 'visit' }>): string | undefined {
  if (isWon) return t('Game shot!');
  if (isBust) return t('Bust');
  return isCountdown(game) ? formatScore(total) : undefined;
}

export function react(stage: DartsStage, camera: Camera, cue: Cue): void {
  const { effects } = stage;
  if (cue.kind === 'thrown') return stage.sound(sounds.whoosh, { volume: 0.5 });
  if (cue.kind === 'landed') {
    const spot = camera.toStage(cue.dart);
    const isFine = cue.counts && cue.dart.times > 1;
    stage.sound(THUNK);
    stage.rumble(0.3, 40);
    stage.announce(nameOfBed(cue.dart));
    effects.float(xy(spot.x - 20, spot.y + 4), nameOfBed(cue.dart), {
      color: cue.counts ? '#fff27a' : '#d5d0e6',
      size: isFine ? 26 : 18,
    });
    effects.burst(spot, {
      colors: isFine ? ['#fff27a', '#ffffff'] : ['#e8d5a8'],
      form: isFine ? 'spark' : 'dot',
      count: isFine ? 14 : 5,
      reach: isFine ? 46 : 14,
    });
    if (isFine) stage.sound(sounds.note, { step: 2 * stage.state.visit.length, delayMs: 60 });
    return;
  }
  const call = callOf(cue);
  const isBig = cue.isWon || cue.total >= TON;
  if (call)
    effects.shout(call, { color: cue.isBust ? '#ff8fa3' : '#ffd23f', size: isBig ? 58 : 38 });
  if (isBig) stage.sound(sounds.cheer);
  else if (cue.isBust) stage.sound(sounds.sigh);
  if (cue.total === 180) effects.confetti();
}
