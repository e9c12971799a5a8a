/** What is written on the envelope: the theme, the word and the pump. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  drawSlab,
  easeBack,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { INK } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { CLOUDY_GUESSES, isClouded, isSpelt, isTried } from '../riddle';
import { flightOf, type Move, riddleUp, type State, STREAK_TO_PUMP } from '../rules';
import { layoutFor, slotsIn } from './layout';
import { drawBalloon } from './wombat';
import { THEMES } from '../words';

export function clueOf(state: State): string {
  const riddle = riddleUp(state);
  if (!isClouded(riddle, flightOf(state))) return at(THEMES, riddle.theme).name;
  return t('{left, plural, one {Clue after # guess} other {Clue after # guesses}}', {
    left: CLOUDY_GUESSES - riddle.guessed.length,
  });
}

export function drawClue({ state, size }: Stage<State, Move>, pen: Pen): void {
  const { theme } = layoutFor(size);
  if (isClouded(riddleUp(state), flightOf(state))) {
    for (const puff of [-62, 62, 0]) drawCloud(pen, { x: theme.x + puff, y: theme.y, scale: 0.9 });
    chip(pen, clueOf(state), theme, { size: 16, color: INK, background: '#ffffff' });
  } else chip(pen, clueOf(state), theme, { size: 19, background: '#1d3a8a', maxWidth: 260 });
}

/** A lost flight shows the letters that were missed. */
export function drawWord({ state, size, tweens }: Stage<State, Move>, pen: Pen): void {
  const riddle = riddleUp(state);
  for (const [place, slot] of slotsIn(layoutFor(size).word, riddle.word.length).entries()) {
    const letter = riddle.word.charAt(place);
    const isFound = isTried(riddle, letter);
    box(pen, slot, 7, { fill: '#f3e6c8', stroke: '#c4a770', width: 1.5, dash: [4, 4] });
    if (!isFound && state.balloons > 0) continue;
    const style = { from: 0, durationMs: 260, delayMs: place * 25, easing: easeBack };
    const scale = tweens.value(`slot ${state.stop} ${place}`, 1, style);
    const color = isSpelt(riddle) ? '#7ee6a8' : isFound ? '#ffd23f' : '#ffb3b3';
    placed(pen, { ...centreOf(slot), scale }, () => {
      drawSlab(pen, rectAround(ORIGIN, slot.width + 2, slot.height + 2), color, 7);
      text(pen, letter.toUpperCase(), xy(0, -1), { size: slot.width * 0.8, color: INK });
    });
  }
}

/** A balloon that swells with each right letter in a row. */
export function drawPump({ state, size, tweens }: Stage<State, Move>, pen: Pen): void {
  const { x, y } = centreOf(layoutFor(size).pump);
  const puffs = state.streak % STREAK_TO_PUMP;
  for (const puff of range(STREAK_TO_PUMP)) {
    const opacity = tweens.value(`puff ${puff}`, puff < puffs ? 1 : 0.2);
    placed(pen, { x: x - 31 + puff * (24 + 2 * puff), y, scale: 0.36 + puff * 0.15, opacity }, () =>
      drawBalloon(pen, state.look, '#ff4d6d'),
    );
  }
}
