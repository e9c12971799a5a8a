/** Her rank, and the words that she has found. */
import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  divide,
  centreOf,
  inset,
  type Pen,
  type Rect,
  rect,
  rectAround,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawBar } from '../../kits/gauges/view/gauges';
import { commonWordsOf } from '../hives';
import { t } from '../messages';
import { honeyForRank, RANK_SHARES, rankOf, STARLESS_RANKS, type State, wordsLeft } from '../rules';
import { usesAll } from '../spelling';
import { BROWN } from './meadow';

export const RANKS = [t('Grub'), t('Nurse'), t('Builder'), t('Forager'), t('Scout'), t('Queen')];
const TOP_SHARE = Math.max(...RANK_SHARES);
const ROW_HEIGHT = 19;

export function drawRanks(pen: Pen, area: Rect, state: State, share: number): void {
  const rank = rankOf(state);
  const bar = rect(area.x + 14, area.y + 36, area.width - 38, 10);
  const next = RANKS[rank + 1];
  const goal = next
    ? t('{drops, plural, one {# drop} other {# drops}} to {rank}', {
        drops: honeyForRank(state, rank + 1) - state.honey,
        rank: next,
      })
    : t('{left, plural, one {# word} other {# words}} left', { left: wordsLeft(state).length });
  box(pen, area, 14, BROWN);
  text(pen, at(RANKS, rank), xy(bar.x, area.y + 18), { size: 19, color: '#ffd766', align: 'left' });
  text(pen, goal, xy(area.x + area.width - 14, area.y + 18), {
    size: 14,
    color: '#fff3c4',
    align: 'right',
  });
  drawBar(pen, bar, Math.min(1, share / TOP_SHARE), '#ffb81f', '#33200c');
  for (const [step, needed] of RANK_SHARES.entries()) {
    const spot = xy(bar.x + (bar.width * needed) / TOP_SHARE, centreOf(bar).y);
    const paint = { fill: step <= rank ? '#ffe066' : '#a9835a', stroke: '#33200c', width: 1.5 };
    if (step < STARLESS_RANKS) disc(pen, spot, 5.5, paint);
    else star(pen, spot, 12, paint);
  }
}

/** The newest come first. A finished hive lists the words that she missed before them. */
export function drawNote(pen: Pen, area: Rect, state: State): void {
  const missed = state.isFinished ? wordsLeft(state).reverse() : [];
  const words = [...missed, ...[...state.found].reverse()];
  const paper = inset(area, 3);
  const places = divide(paper, 4, Math.floor(paper.height / ROW_HEIGHT), 0);
  const shown = words.slice(0, places.length - Number(words.length > places.length));
  box(pen, area, 12, { fill: '#fffbe6', stroke: '#d9a441', width: 2 });
  if (words.length === 0) {
    const invitation = t('{count} common words are waiting', {
      count: commonWordsOf(state.hive).length,
    });
    text(pen, invitation, centreOf(area), { size: 15, color: '#8a6a3c' });
  }
  for (const [place, spot] of places.entries()) {
    const word = shown[place];
    const style = { size: 15, color: BROWN, maxWidth: spot.width - 6 };
    if (word === undefined) {
      const more = words.length - shown.length;
      if (more > 0)
        text(pen, t('{more} more', { more }), centreOf(spot), { ...style, color: '#1f6fb0' });
      return;
    }
    if (usesAll(word)) box(pen, rectAround(centreOf(spot), spot.width, ROW_HEIGHT), 8, '#ffd766');
    const isMissed = missed.includes(word);
    const written = isMissed ? `(${word})` : word;
    text(pen, written, centreOf(spot), {
      ...style,
      weight: commonWordsOf(state.hive).includes(word) && !isMissed ? 600 : 400,
    });
  }
}
