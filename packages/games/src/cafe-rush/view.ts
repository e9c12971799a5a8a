import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  drawBackdrop,
  easeOut,
  formatScore,
  placed,
  pressButton,
  rect,
  type Sound,
  sounds,
  type Target,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { buttonsOf, drawStall } from '../kits/arcade/view/stall';
import { drawLives, drawTally } from '../kits/arcade/view/tally';
import { drawCoin } from '../kits/arcade/view/toon';
import { nextTap } from './advice';
import { menuOf, MOST_WALKOUTS, SITTINGS } from './days';
import { type Station, STATIONS } from './kitchen';
import { t } from './messages';
import type { Cue, State } from './state';
import { drawGuest, drawRoom, drawWorktop } from './view/diners';
import { drawFood, KITCHENS } from './view/food';
import { type DinerStage, layoutFor } from './view/layout';
import { LUNCH_RAG } from './view/music';
import { shopOf } from './view/shop';
import { drawPlateOf, STATION_ART } from './view/stations';

const SIZZLE: Sound = {
  frequency: 700,
  attack: 0.02,
  release: 0.35,
  noise: 10,
  muffle: 6000,
  volume: 0.18,
};
const DING: Sound = { frequency: 1760, release: 0.6, volume: 0.35 };
const SOUNDS = {
  sizzled: SIZZLE,
  plated: sounds.place,
  topped: sounds.pop,
  ready: sounds.note,
  burnt: sounds.sigh,
  binned: sounds.thud,
  rang: DING,
  bought: sounds.coin,
  closed: sounds.cheer,
};
const REFUSALS: Record<Station, string> = {
  pan: t('Not ready, or no free plate'),
  plate: t('Nobody wants that yet'),
  topping: t('Put something on a plate first'),
  drink: t('Not ready, or not wanted'),
  bin: t('Nothing to throw away'),
  bell: t('Nobody can come in yet'),
};
const LESSONS: Record<Station, string> = {
  pan: t('Tap a pan to cook, and again to plate'),
  plate: t('Tap the plate to serve'),
  topping: t('Add the topping that is asked for'),
  drink: t('Tap to pour, and again to serve'),
  bin: t('Throw that one away'),
  bell: t('Ring for the next guest'),
};
/** A tap that was meant for the kitchen must not buy something. */
const SHOP_OPENS_MS = 600;

/** By the day on which each kind of guest first comes. */
const NEWS: Partial<Record<number, string>> = {
  20: t('While a singer waits, the others are patient'),
  29: t('Kept waiting, a jester changes her order'),
  33: t('While a royal waits, the others fret'),
};

export function createView(stage: DinerStage): View<State, Cue> {
  const { kitchen } = menuOf(stage.state.level);
  const layout = (): ReturnType<typeof layoutFor> =>
    layoutFor(stage.size, stage.state.seats.length);
  const headOf = (seat: number): Vec =>
    xy(centreOf(at(layout().seats, seat)).x, layout().counterY - 40);
  let opensMs = 0;

  function labelOf(tap: Station, index: number): string {
    const { bases, toppings, drink } = at(KITCHENS, kitchen);
    if (tap === 'pan') return t('Pan: {food}', { food: at(bases, index % 2).name });
    if (tap === 'plate') return t('Plate {number}', { number: index + 1 });
    return tap === 'topping'
      ? at(toppings, index).name
      : { drink: drink.name, bin: t('Bin'), bell: t('Bell') }[tap];
  }

  function targets(): Target[] {
    if (stage.state.step === 'shop')
      return stage.timeMs < opensMs ? [] : buttonsOf(stage.size, shopOf(stage));
    return STATIONS.flatMap((tap) =>
      layout().stations[tap].map((area, index) => ({
        id: `${tap} ${index}`,
        label: labelOf(tap, index),
        area,
        choose: () => stage.attempt({ tap, index }, centreOf(area), REFUSALS[tap]),
      })),
    );
  }

  function cue(cue: Cue): void {
    const { effects } = stage;
    if (cue.kind === 'served') {
      const from = centreOf(at(layout().stations[cue.dish ? 'plate' : 'drink'], cue.from));
      effects.play(260, (pen, share) =>
        placed(pen, vec.mix(from, headOf(cue.seat), easeOut(share)), () =>
          cue.dish
            ? drawPlateOf(pen, kitchen, cue.dish)
            : drawFood(pen, at(KITCHENS, kitchen).drink),
        ),
      );
      return stage.sound(sounds.pick);
    }
    if (cue.kind === 'paid') {
      effects.float(headOf(cue.seat), `+${cue.coins}`, {
        color: '#ffd23f',
        size: 30,
        delayMs: 200,
      });
      effects.burst(headOf(cue.seat), {
        colors: ['#ffd23f', '#ff7aa8', '#ffffff'],
        count: 10 + Math.min(12, cue.streak),
        reach: 60,
        delayMs: 200,
      });
      stage.announce(t('Paid {coins}', { coins: cue.coins }));
      return stage.sound(sounds.coin, { step: Math.min(9, cue.streak), delayMs: 200 });
    }
    if (cue.kind === 'left') {
      effects.burst(headOf(cue.seat), { colors: ['#6a6488'], form: 'puff', count: 12, reach: 40 });
      effects.shout(t('A guest walked out'), { size: 26, color: '#ff9fb0' });
      return stage.sound(sounds.sigh);
    }
    if (cue.kind === 'wavered') {
      effects.ring(headOf(cue.seat), { color: '#ff5d8f', radius: 60 });
      return stage.sound(sounds.bounce);
    }
    if (cue.kind === 'closed') opensMs = stage.timeMs + SHOP_OPENS_MS;
    stage.sound(SOUNDS[cue.kind]);
  }

  return {
    draw(pen) {
      const { state, size } = stage;
      const { counterY, seats, stations } = layout();
      stage.music(LUNCH_RAG, state.seats.filter(Boolean).length / 4);
      drawBackdrop(stage, pen, (room, area) => drawRoom(room, area, counterY, kitchen));
      state.seats.forEach((guest, seat) => guest && drawGuest(stage, pen, guest, at(seats, seat)));
      stage.cached(pen, 'worktop', rect(0, counterY, size.width, size.height - counterY), (top) =>
        drawWorktop(top, wholeOf(size), counterY, kitchen),
      );
      for (const tap of STATIONS)
        stations[tap].forEach((area, index) =>
          placed(
            pen,
            { ...centreOf(area), scale: Math.min(area.width, area.height + 4) / 78 },
            () => STATION_ART[tap](stage, pen, index),
          ),
        );
      drawLives(pen, xy(48, 20), MOST_WALKOUTS - state.walkouts, MOST_WALKOUTS);
      drawTally(pen, xy(138, 20), formatScore(state.purse), () => drawCoin(pen));
      chip(
        pen,
        t('{sitting}/{sittings}: {count} to come', {
          sitting: Math.min(SITTINGS, state.sitting + 1),
          sittings: SITTINGS,
          count: state.toCome,
        }),
        xy(size.width - 116, 20),
        { size: 13 },
      );
      if (state.step === 'shop') drawStall(pen, size, shopOf(stage));
    },
    cue,
    press(point) {
      pressButton(stage, targets(), point);
      return undefined;
    },
    targets,
    coach() {
      const { state } = stage;
      const next =
        state.step !== 'shop' && (stage.fresh || (stage.newcomer && state.takings < 25))
          ? nextTap(state)
          : undefined;
      const news = state.step === 'ready' || state.sitting === 0 ? NEWS[state.level] : undefined;
      if (news) return { words: news };
      return (
        next && {
          words: LESSONS[next.tap],
          path: [centreOf(at(layout().stations[next.tap], next.index))],
        }
      );
    },
    summary() {
      const { step, walkouts, takings } = stage.state;
      const facts = [
        [t('Takings'), formatScore(takings)],
        [t('Walked out'), formatScore(walkouts)],
      ] as const;
      return step === 'won'
        ? { title: t('A good day’s work!'), stars: MOST_WALKOUTS - walkouts, facts }
        : { title: t('Closed early'), facts };
    },
  };
}
