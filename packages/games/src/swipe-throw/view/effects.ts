import type { Vec } from '@playloft/engine/rules';
import { type Sound, sounds } from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { FIRE } from '../../kits/sports/view/trail';
import { type Attempt, FIRE_STREAK, hoopOf } from '../attempt';
import type { Surface } from '../court';
import { t } from '../messages';
import { type Cue, isBanked } from '../rules';
import { COURTS } from './courts';
import { type CourtStage, lensFor, PALETTE } from './layout';

const BOUNCES: Record<Surface, Sound> = {
  rim: { frequency: 310, volume: 0.6, wave: 'triangle', release: 0.22, noise: 0.4 },
  board: sounds.thud,
  ground: sounds.bounce,
  guard: sounds.clack,
};

function praiseFor(attempt: Attempt): string {
  const { touched } = attempt;
  if (isBanked(attempt)) return t('Bank shot!');
  if (touched.length === 0) return t('Swish!');
  if (touched.length > 2) return t('Lucky roll!');
  return touched.includes('board') ? t('Off the glass!') : t('In!');
}

function reasonFor(attempt: Attempt): string {
  const hoop = hoopOf(attempt, attempt.ticks);
  const { ball, touched } = attempt;
  if (touched.includes('guard')) return t('Blocked!');
  if (!ball || touched.includes('rim')) return t('So close!');
  if (Math.abs(ball.x - hoop.x) > 0.5) return t('Wide', { context: 'off target' });
  return touched.includes('board') || ball.z > hoop.z ? t('Too strong') : t('Too short');
}

function celebrate(stage: CourtStage, rim: Vec, points: number): void {
  const { effects, state, size } = stage;
  const { attempt, streak } = state;
  const colors = attempt.blazing ? FIRE : [PALETTE.gold, '#ffffff', PALETTE.sky];
  stage.sound(sounds.whoosh);
  stage.sound(attempt.kind === 'plain' ? sounds.note : sounds.coin, { step: Math.min(streak, 9) });
  stage.announce(
    sentences(
      praiseFor(attempt),
      t('{points, plural, one {# point} other {# points}}', { points }),
    ),
  );
  effects.ring(rim, { color: PALETTE.gold, radius: 70 });
  effects.burst(rim, { colors, form: 'spark', count: 18, reach: 95 });
  effects.float(rim, `+${points}`, { color: PALETTE.gold, size: 28 });
  effects.float({ x: rim.x, y: rim.y + 105 }, praiseFor(attempt));
  if (attempt.blazing) {
    effects.burst(rim, {
      colors,
      form: 'puff',
      size: 13,
      reach: 110,
      angle: -1.57,
      spread: 1,
      fall: -20,
    });
    effects.shake(4);
  }
  if (attempt.kind === 'money') effects.confetti();
  if (streak % FIRE_STREAK === 0)
    effects.shout(t('On fire!'), { color: PALETTE.ball, y: size.height * 0.64 });
}

export function react(stage: CourtStage, cue: Cue): void {
  const { effects, state } = stage;
  const { attempt } = state;
  const rim = lensFor(stage.size).project(hoopOf(attempt, attempt.ticks));
  const below = { x: rim.x, y: rim.y + 105 };
  switch (cue.kind) {
    case 'thrown':
      return stage.sound(sounds.whoosh);
    case 'bounce':
      if (cue.surface !== 'ground') effects.shake(2);
      return stage.sound(BOUNCES[cue.surface]);
    case 'basket':
      return celebrate(stage, rim, cue.points);
    case 'missed':
    case 'too-late': {
      const reason = cue.kind === 'missed' ? reasonFor(attempt) : t('Out of time');
      stage.sound(sounds.nudge);
      stage.announce(t('{reason}. {lives} left', { reason, lives: state.lives }));
      return effects.float(below, reason, { color: '#ffd0dc' });
    }
    case 'round':
      return stage.sound(sounds.pop);
    case 'court':
      stage.sound(sounds.cheer);
      return effects.shout(COURTS[attempt.round.court].name, {
        color: PALETTE.sky,
        y: stage.size.height * 0.64,
      });
  }
}
