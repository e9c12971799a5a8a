/** Her cards, her energy, and the rope of what she has played in this turn. */
import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  disc,
  downward,
  drawButtons,
  formatScore,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  type Target,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, lit } from '../../kits/arcade/view/toon';
import { recipeOf } from '../cards';
import { isTied } from '../fight';
import { t } from '../messages';
import type { Move } from '../rules';
import type { Fight, State } from '../state';
import { tableTop } from './arena';
import { drawSuit, drawTile, labelOf, TILE_HEIGHT, tileOfCard } from './tiles';

function areasOf(size: StageSize, count: number): Rect[] {
  const columns = size.portrait ? Math.max(3, Math.ceil(count / 2)) : Math.max(1, count);
  const pitch = Math.min(118, (size.width - 6) / columns);
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, count - row * columns);
    const centre = xy(
      size.width / 2 + ((place % columns) - (inRow - 1) / 2) * pitch,
      tableTop(size) + 54 + TILE_HEIGHT / 2 + row * (TILE_HEIGHT + 6),
    );
    return rectAround(centre, pitch - 6, TILE_HEIGHT);
  });
}

export function handTargets(stage: Stage<State, Move>, fight: Fight, target: number): Target[] {
  return areasOf(stage.size, fight.hand.length).map((area, card) => ({
    id: `card ${card}`,
    label: labelOf(tileOfCard(at(fight.hand, card))),
    area,
    first: card === 0,
    choose: () => stage.attempt({ card, target }, centreOf(area), t('Not enough energy')),
  }));
}

export function endButton(stage: Stage<State, Move>, { hand, energy }: Fight): Button {
  const isSpent = hand.every((card) => recipeOf(card).cost > energy);
  return {
    id: 'end',
    label: t('End turn'),
    textSize: 17,
    area: rect(stage.size.width - 108, tableTop(stage.size) + 4, 102, 44),
    color: isSpent ? '#22a852' : '#8a6a9c',
    choose: () => void stage.play({ do: 'end' }),
  };
}

export function drawHand(stage: Stage<State, Move>, pen: Pen, fight: Fight): void {
  const { size, tweens } = stage;
  const top = tableTop(size);
  const table = rect(-10, top, size.width + 20, size.height - top + 10);
  const orb = xy(28, top + 26);
  box(pen, table, 0, {
    fill: downward(pen, table, ['#4a3560', '#2b2144']),
    stroke: '#c9975c',
    width: 4,
  });
  line(pen, [orb, xy(size.width - 118, orb.y)], '#a8702f', 7);
  line(pen, [orb, xy(size.width - 118, orb.y)], '#e6b87a', 5, [4, 8]);
  disc(pen, orb, 20, lit(pen, fight.energy > 0 ? '#ffc933' : '#9a93a8', 20, 2, orb));
  text(pen, formatScore(fight.energy), xy(orb.x, orb.y + 1), { size: 26, weight: 700, color: INK });
  fight.rope
    .slice(-6)
    .forEach((suit, knot, shown) =>
      drawSuit(pen, suit, 70 + 27 * knot, orb.y, knot === shown.length - 1 ? 2 : 1.3),
    );
  drawButtons(pen, [endButton(stage, fight)]);
  areasOf(size, fight.hand.length).forEach((area, place) => {
    const card = at(fight.hand, place);
    // Counted from the end, so that the cards after a played one keep their names and slide along.
    const twins = fight.hand.slice(place).filter(({ id }) => id === card.id).length;
    const spot = tweens.point(`${fight.turn} ${card.id} ${twins}`, centreOf(area), {
      from: xy(-60, area.y + 60),
      durationMs: 200,
    });
    const isPlayable = recipeOf(card).cost <= fight.energy;
    placed(pen, spot, () => {
      drawTile(stage, pen, tileOfCard(card), area.width, isPlayable && isTied(fight, card));
      if (!isPlayable)
        box(pen, rectAround(xy(0, 0), area.width + 2, area.height + 2), 10, '#2b214490');
    });
  });
}
