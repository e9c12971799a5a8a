import { at } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  drawBackdrop,
  placed,
  pressButton,
  rectAround,
  sounds,
  type Stage,
  type Target,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { t } from './messages';
import { BLOOM_TICKS, type Cue, type Move, type State } from './rules';
import { drawPot, drawSky } from './view/art';

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  function pots(): Target[] {
    const sill = rectAround(centreOf(wholeOf(stage.size)), 340, 180);
    return divide(sill, stage.state.ages.length).map((area, pot) => ({
      id: String(pot),
      label: t('Pot {number}', { number: pot + 1 }),
      area,
      choose: () => stage.attempt({ pot }, centreOf(area), t('Still growing')),
    }));
  }

  return {
    targets: pots,
    press: (point) => void pressButton(stage, pots(), point),
    cue: ({ kind }) => stage.sound(kind === 'sown' ? sounds.place : sounds.coin),
    draw(pen) {
      drawBackdrop(stage, pen, drawSky);
      for (const [pot, { area }] of pots().entries()) {
        placed(pen, centreOf(area), () => drawPot(pen, at(stage.state.ages, pot) / BLOOM_TICKS));
      }
    },
    coach() {
      const isBare = stage.state.ages.every((age) => age === 0);
      return isBare ? { words: t('Sow a pot'), path: [centreOf(at(pots(), 0).area)] } : undefined;
    },
  };
}
