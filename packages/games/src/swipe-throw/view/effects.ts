import { type Sound, sounds } from '@playloft/engine/stage';
import type { Surface } from '../court';
import { type Attempt, type Cue, HIGHEST_MULTIPLIER, hoopOf } from '../rules';
import { type CourtStage, lensFor } from './layout';
import { PALETTE } from './seafront';

const BOUNCES: Record<Surface, Sound> = {
  rim: { frequency: 310, volume: 0.6, wave: 'triangle', release: 0.22, noise: 0.4 },
  board: sounds.thud,
  ground: sounds.bounce,
};

function praiseFor({ touched }: Attempt): string {
  if (touched.length === 0) return 'Swish!';
  if (touched.length > 2) return 'Lucky roll!';
  return touched.includes('board') ? 'Off the glass!' : 'In!';
}

function reasonFor(attempt: Attempt): string {
  const hoop = hoopOf(attempt, attempt.ticks);
  const { ball, touched } = attempt;
  if (!ball || touched.includes('rim')) return 'So close!';
  if (Math.abs(ball.x - hoop.x) > 0.5) return 'Wide';
  return touched.includes('board') || ball.z > hoop.z ? 'Too strong' : 'Too short';
}

export function react(stage: CourtStage, cue: Cue): void {
  const { effects, state } = stage;
  const { attempt } = state;
  const rim = lensFor(stage.size).project(hoopOf(attempt, attempt.ticks));
  const below = { x: rim.x, y: rim.y + 105 };
  const shoutY = stage.size.height * 0.64;
  switch (cue.kind) {
    case 'thrown':
      return stage.sound(sounds.whoosh);
    case 'bounce':
      if (cue.surface !== 'ground') effects.shake(2);
      return stage.sound(BOUNCES[cue.surface]);
    case 'basket':
      stage.sound(sounds.whoosh);
      stage.sound(attempt.gold ? sounds.coin : sounds.note, { step: Math.min(state.streak, 9) });
      stage.announce(`${praiseFor(attempt)} ${cue.points} points`);
      effects.ring(rim, { color: PALETTE.gold, radius: 70 });
      effects.burst(rim, {
        colors: [PALETTE.gold, '#ffffff', '#8ff0ff'],
        form: 'spark',
        count: 18,
        reach: 95,
      });
      effects.float(rim, `+${cue.points}`, { color: PALETTE.gold, size: 28 });
      effects.float(below, praiseFor(attempt));
      if (state.streak === HIGHEST_MULTIPLIER + 1)
        effects.shout('On fire!', { color: PALETTE.ball, y: shoutY });
      return;
    case 'missed':
    case 'too-late': {
      const reason = cue.kind === 'missed' ? reasonFor(attempt) : 'Out of time';
      stage.sound(sounds.nudge);
      stage.announce(`${reason}. ${state.lives} left`);
      return effects.float(below, reason, { color: '#ffd0dc' });
    }
    case 'round':
      stage.sound(sounds.cheer);
      return effects.shout(attempt.round.name, { color: '#8ff0ff', size: 38, y: shoutY });
  }
}
