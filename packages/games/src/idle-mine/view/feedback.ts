/** The sound and the flourish for each cue. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import { centreOf, contains, easeIn, type Sound, sounds, xy } from '@playloft/engine/stage';
import { DEPTHS, PERK_WORDS } from '../depths';
import { t } from '../messages';
import { type Cue, FIRST_SHAFT } from '../mine';
import { SHAFT_STEPS } from '../trips';
import { shortSum } from './figures';
import {
  CRATE_X,
  crewArea,
  floorTop,
  footing,
  hireArea,
  layoutFor,
  shopX,
  SKY_HEIGHT,
  upgradeArea,
} from './layout';
import { managerOf } from './managers';
import { type Desk, nameOf } from './orders';
import { landAfter, PALETTE, stratumAt } from './palette';
import { drawCoin } from './props';
import type { Scroll } from './scroll';
import type { MineStage } from './sight';
import { DIGGING } from './underground';

const { gold, cream } = PALETTE;
const CLINK: Sound = { frequency: 1900, volume: 0.16, wave: 'triangle', release: 0.07, noise: 0.3 };
const TUMBLE: Sound = { frequency: 140, volume: 0.25, release: 0.14, noise: 4, muffle: 700 };
const SQUEAK: Sound = { frequency: 700, volume: 0.3, release: 0.08, slide: 9 };
const TOOT: Sound = {
  frequency: 1250,
  volume: 0.35,
  sustain: 0.3,
  release: 0.15,
  jump: 320,
  jumpAfter: 0.14,
};
/** A shorter absence, such as a pause, is paid without ceremony. */
const WELCOME_AFTER_SECONDS = 60;

export interface Feedback {
  cue(this: void, cue: Cue): void;
  /** Sounds the picks of the deepest crew in sight. Call it each frame. */
  listen(): void;
}

export function createFeedback(stage: MineStage, desk: Desk, scroll: Scroll): Feedback {
  const { effects } = stage;
  const layout = (): ReturnType<typeof layoutFor> => layoutFor(stage.size);
  const onStage = ({ x, y }: Vec): Vec =>
    xy(x + layout().left, y + layout().window.y - scroll.top());
  const isSeen = (spot: Vec): boolean =>
    desk.panels.length === 0 && contains(layout().window, spot);
  const middle = (): Vec => centreOf(layout().window);
  let lastSwing = 0;

  function fanfare(steps: number[]): void {
    steps.forEach((step, beat) => stage.sound(sounds.note, { step, delayMs: 90 * beat }));
  }

  function sendCoins(from: Vec, count: number): void {
    const purse = xy(layout().purse.x + 22, centreOf(layout().purse).y);
    for (const coin of range(stage.calm ? 0 : count)) {
      const start = xy(from.x + 16 * Math.sin(coin * 2.4), from.y + 12 * Math.cos(coin * 2.4));
      effects.play(
        520,
        (pen, share) => drawCoin(pen, vec.mix(start, purse, easeIn(share)), 7),
        coin * 55,
      );
    }
  }

  function upgraded(station: number, level: number, isMilestone: boolean): void {
    const depth = station - FIRST_SHAFT;
    const spot =
      depth < 0
        ? centreOf(at(layout().cards, station))
        : onStage(centreOf(upgradeArea(layout().width, depth)));
    stage.sound(sounds.pop, { step: level % 8 });
    effects.burst(spot, { colors: [gold, cream], form: 'spark', count: 7, reach: 46 });
    stage.announce(t('{station}, level {level}', { station: nameOf(station), level }));
    if (!isMilestone) return;
    effects.float(xy(spot.x - 90, spot.y), t('Double ore!'), { color: gold, size: 24 });
    fanfare([2, 4, 7]);
  }

  function opened(depth: number): void {
    const { name, ore } = at(DEPTHS, depth);
    const { rock } = stratumAt(depth);
    for (const part of range(5)) {
      const spot = onStage(xy((layout().width * (part + 0.5)) / 5, footing(depth) - 36));
      effects.burst(spot, { colors: [rock, cream], form: 'puff', size: 22, count: 6, reach: 40 });
      effects.burst(spot, { colors: [rock], form: 'shard', count: 8, reach: 110, fall: 120 });
    }
    effects.shake(8);
    effects.shout(t('{ore}!', { ore }), { color: gold });
    stage.sound(sounds.crash);
    stage.announce(t('{name} is open', { name }));
    effects.after(500, () => scroll.reveal(floorTop(depth), floorTop(depth + 2)));
  }

  function paid(worth: number, spot: Vec, coins: number): void {
    if (!isSeen(spot)) return;
    stage.sound(sounds.coin, { volume: coins > 3 ? 1 : 0.45 });
    effects.float(spot, `+${shortSum(worth)}`, { color: gold, size: coins > 3 ? 30 : 18 });
    sendCoins(spot, coins);
  }

  function cue(heard: Cue): void {
    const { width } = layout();
    switch (heard.kind) {
      case 'urged': {
        const spot = onStage(centreOf(crewArea(width, heard.station)));
        if (isSeen(spot)) effects.ring(spot, { color: cream, radius: 30 });
        return stage.sound(SQUEAK);
      }
      case 'delivered': {
        const spot = onStage(xy(CRATE_X, footing(heard.station - FIRST_SHAFT) - 26));
        if (!isSeen(spot)) return;
        effects.burst(spot, { colors: [cream], form: 'puff', count: 3, size: 4, reach: 16 });
        return stage.sound(TUMBLE);
      }
      case 'sold':
        return paid(heard.worth, onStage(xy(shopX(width) - 40, -52)), 3);
      case 'caught':
        return paid(heard.worth, middle(), 12);
      case 'upgraded':
        return upgraded(heard.station, heard.level, heard.isMilestone);
      case 'hired': {
        const spot = onStage(centreOf(hireArea(width, heard.station)));
        effects.burst(spot, { colors: [cream], form: 'puff', size: 12, reach: 30 });
        effects.float(spot, managerOf(heard.station).name, { size: 16 });
        return fanfare([0, 3]);
      }
      case 'opened':
        return opened(heard.depth);
      case 'found': {
        const { find, perk } = at(DEPTHS, heard.depth);
        desk.panels.push({ kind: 'find', depth: heard.depth });
        stage.announce(t('You found: {find}. {perk}', { find, perk: PERK_WORDS[perk] }));
        effects.confetti();
        return stage.sound(sounds.cheer);
      }
      case 'returned':
        if (heard.seconds < WELCOME_AFTER_SECONDS || heard.worth === 0) return;
        desk.panels.splice(0, Infinity, { ...heard, kind: 'welcome' });
        return stage.announce(
          t('The crew earned {sum} while you were away', { sum: shortSum(heard.worth) }),
        );
      case 'moved':
        desk.panels.splice(0, Infinity, { kind: 'stars' });
        scroll.reveal(-SKY_HEIGHT, 0);
        effects.confetti();
        stage.announce(t('A new mine in {name}', { name: landAfter(stage.state.minesLeft).name }));
        return fanfare([0, 2, 4, 5, 7]);
      case 'whistled':
        effects.shout(t('Double time!'));
        return stage.sound(TOOT);
      case 'improved':
        return fanfare([3, 5]);
      case 'bug':
        stage.announce(t('A glow bug! G catches it'));
        return fanfare([7, 9]);
    }
  }

  return {
    cue,
    listen() {
      const shaft = stage.state.stations.findLast(
        (_, index) =>
          index >= FIRST_SHAFT && isSeen(onStage(xy(CRATE_X, footing(index - FIRST_SHAFT)))),
      );
      const { from, to, swings } = DIGGING;
      const swing = Math.floor((((shaft?.step ?? 0) / SHAFT_STEPS - from) / (to - from)) * swings);
      if (swing === lastSwing + 1 && swing >= 1 && swing <= swings) stage.sound(CLINK);
      lastSwing = swing;
    },
  };
}
