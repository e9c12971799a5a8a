import { Star } from 'lucide';
import { range } from '../../rules';
import { element, icon } from '../dom';

const MOST_STARS = 3;

export function starRow(earned: number): HTMLElement {
  const stars = range(MOST_STARS).map((index) => {
    const star = icon(Star);
    star.classList.toggle('player-earned', index < earned);
    return star;
  });
  const ariaLabel = `${earned} of ${MOST_STARS} stars`;
  return element('span', { className: 'player-stars', role: 'img', ariaLabel }, ...stars);
}
