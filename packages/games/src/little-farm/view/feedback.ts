/** Why something cannot be done, and the flourish when it is. */
import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  easeIn,
  placed,
  type Rect,
  sounds,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { drawSun } from '../../kits/sports/view/horizons';
import { DAYS_A_SEASON, type Good, MAKING, seasonOf, WORKS } from '../almanac';
import { hasAll } from '../barn';
import { t } from '../messages';
import { BUSY, type Cue, UNBUILT } from '../state';
import { SEASONS } from './farm';
import { GOOD_ART, stampGood } from './goods';
import { type FarmStage, layoutFor } from './layout';

const NIGHT_MS = 900;
export function whyNot(stage: FarmStage, plot: number): string {
  const { plots } = stage.state;
  if (plot >= plots.length)
    return plot > plots.length ? t('Dig the plots in order') : t('Not enough coins');
  return at(plots, plot).crop >= 0
    ? t('Still growing. Say goodnight')
    : t('Too tired. Say goodnight');
}

export function whyIdle(stage: FarmStage, work: number): string {
  const { needs, rank } = MAKING[at(WORKS, work)];
  const phase = stage.state.works[work];
  if (phase === UNBUILT)
    return rank > stage.state.rank ? t('Reach a higher rank first') : t('Not enough coins');
  if (phase === BUSY) return t('Ready in the morning');
  return hasAll(stage.state, needs)
    ? t('Too tired. Say goodnight')
    : t('It needs {goods}', { goods: listed(...needs.map((need) => GOOD_ART[need][0])) });
}

export function react(stage: FarmStage, cue: Cue): void {
  const { effects, size } = stage;
  const { plots, works, barn } = layoutFor(size);
  const flyToBarn = (good: Good, from: Rect, count: number): void =>
    range(count).forEach((one) =>
      effects.play(
        420,
        (pen, share) =>
          stampGood(stage, pen, good, {
            ...vec.mix(centreOf(from), centreOf(barn), easeIn(share)),
            scale: 1 + 0.5 * thereAndBack(share),
          }),
        70 * one,
      ),
    );
  if (cue.kind === 'harvested') flyToBarn(cue.good, at(plots, cue.plot), cue.count);
  if (cue.kind === 'collected')
    flyToBarn(at(WORKS, cue.work), at(works, cue.work), MAKING[at(WORKS, cue.work)].batch);
  if (cue.kind === 'built')
    effects.burst(centreOf(at(works, cue.work)), {
      colors: ['#ffffff', '#ffd23f'],
      count: 24,
      reach: 70,
    });
  if (cue.kind === 'filled')
    effects.float(xy(60, 64), `+${cue.coins}`, { color: '#ffd23f', size: 28 });
  if (cue.kind === 'ranked') {
    effects.shout(t('Rank {rank}', { rank: cue.rank + 1 }));
    effects.confetti();
  }
  if (cue.kind === 'woke' && cue.day % DAYS_A_SEASON === 0)
    effects.shout(at(SEASONS, seasonOf(cue.day)).name);
  if (cue.kind === 'woke') {
    stage.announce(t('Day {day}', { day: cue.day + 1 }));
    effects.play(NIGHT_MS, (pen, share) =>
      placed(pen, { opacity: 0.8 * thereAndBack(share) }, () => {
        box(pen, wholeOf(size), 0, '#141850');
        drawSun(
          pen,
          xy(size.width * share, size.height * (0.45 - 0.25 * thereAndBack(share))),
          30,
          '#fff6d0',
        );
      }),
    );
  }
  const heard = {
    sown: sounds.place,
    dug: sounds.thud,
    harvested: sounds.pop,
    built: sounds.cheer,
    started: sounds.tap,
    collected: sounds.pop,
    filled: sounds.coin,
    sold: sounds.coin,
    ranked: sounds.cheer,
    woke: sounds.note,
  };
  stage.sound(heard[cue.kind]);
}
