import type { Vec } from '@playloft/engine/rules';
import { type Sound, sounds, xy } from '@playloft/engine/stage';
import { cheerGoal, WHISTLE } from '../../kits/football/view/stadium';
import { FIRE } from '../../kits/sports/view/trail';
import { isGoal, isOverTheBar, type Outcome } from '../chance';
import { ATTACKS_A_VENUE, venueOf } from '../journey';
import { t } from '../messages';
import type { Cue } from '../state';
import type { Prize } from '../things';
import { chanceTicksOf, lensFor, type SprintStage } from './camera';
import { goalZOf, heightOf } from './goalmouth';
import { RUNNER } from './runner';
import { LOOKS } from './venues';

const NOISES: Record<Exclude<Cue['kind'], 'result'>, Sound> = {
  sidestep: sounds.tap,
  leap: sounds.whoosh,
  slide: sounds.whoosh,
  skid: { frequency: 900, volume: 0.25, wave: 'triangle', release: 0.35, slide: -4 },
  strike: sounds.thud,
  tackled: sounds.crash,
  barged: sounds.bounce,
  attack: WHISTLE,
  prize: sounds.coin,
  beaten: sounds.pop,
  'fired-up': sounds.cheer,
};
const GIFTS: Record<Exclude<Prize, 'star'>, string> = {
  boot: t('Golden boot!'),
  magnet: t('Star magnet!'),
  rocket: t('Rocket run!'),
  heart: t('Extra life!'),
};
const GOLD = '#ffe45e';

function announceResult(stage: SprintStage, net: Vec, outcome: Outcome, points: number): void {
  const { effects, size } = stage;
  if (!isGoal(outcome)) {
    const { shot } = stage.state;
    effects.shout(
      shot && isOverTheBar(shot)
        ? t('Over the bar!')
        : outcome === 'wide'
          ? t('Wide!')
          : t('Saved!'),
      { color: '#cfd6ff' },
    );
    return stage.sound(sounds.sigh);
  }
  cheerGoal(stage, net, RUNNER.shirt, true);
  effects.shout(outcome === 'corner' ? t('IN THE CORNER!') : t('GOAL!'), {
    size: 54,
    y: size.height * 0.2,
  });
  effects.ring(net, { radius: 80 });
  effects.float(xy(net.x, net.y + 70), `+${points}`, { size: 28, color: GOLD });
  if (stage.state.shot?.blazing)
    effects.burst(net, { colors: FIRE, form: 'puff', size: 16, reach: 80 });
}

export function react(stage: SprintStage, cue: Cue): void {
  const { effects, size, state } = stage;
  const { x, z, shot, attack } = state;
  const { project } = lensFor(size, x, z, chanceTicksOf(state, 0));
  const chest = project({ x, y: 1.4, z });
  const call = (words: string, color: string): void =>
    effects.shout(words, { color, size: 32, y: size.height * 0.24 });
  if (cue.kind === 'result') {
    const net = project({ x: shot?.target ?? 0, y: heightOf(shot), z: goalZOf(state) });
    return announceResult(stage, net, cue.outcome, cue.points);
  }
  stage.sound(NOISES[cue.kind], { volume: 0.7 });
  if ('points' in cue) {
    const words =
      cue.kind === 'beaten' && cue.hazard === 'giant'
        ? t('Nutmeg! +{points}', { points: cue.points })
        : `+${cue.points}`;
    effects.float(xy(chest.x, chest.y - 40), words, { color: GOLD });
  }
  if (cue.kind === 'prize' && cue.prize !== 'star') call(GIFTS[cue.prize], '#8fe9ff');
  if (cue.kind === 'fired-up') call(t('Fireball ready!'), '#ff9a1f');
  if (cue.kind === 'attack' && attack % ATTACKS_A_VENUE === 0)
    call(LOOKS[venueOf(attack)].name, '#ffffff');
  if (cue.kind === 'strike') effects.ring(project({ x, y: 0.2, z }), { radius: 55 });
  if (cue.kind !== 'tackled' && cue.kind !== 'barged') return;
  effects.burst(chest, { colors: ['#ffffff', GOLD], form: 'spark', count: 14, reach: 80 });
  effects.shake(cue.kind === 'tackled' ? 9 : 4);
  stage.rumble(cue.kind === 'tackled' ? 1 : 0.4, 180);
}
