/** The referee's calls. */
import { sounds } from '@playloft/engine/stage';
import { layoutFor } from '../../kits/billiards/view/layout';
import type { Cue } from '../match';
import { t } from '../messages';
import type { Foul } from '../referee';
import { rivalOf } from '../rules';
import { nameOf, type PoolStage, type Shown } from './panels';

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

export function react(stage: PoolStage, cue: Extract<Cue, { kind: 'ruled' }>): void {
  const { effects } = stage;
  const { plates } = layoutFor(stage.size);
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
}
