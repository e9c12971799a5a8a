import { Star } from 'lucide';
import { t } from '../../messages';
import { range } from '../../rules';
import { element, icon } from '../dom';

const MOST_STARS = 3;

export function starsLabel(earned: number): string {
  return t('{earned} of 3 stars', { earned });
}

export function starRow(earned: number): HTMLElement {
  const stars = range(MOST_STARS).map((index) => {
    const star = icon(Star);
    star.classList.toggle('player-earned', index < earned);
    return star;
  });
  const ariaLabel = starsLabel(earned);
  return element('span', { className: 'player-stars', role: 'img', ariaLabel }, ...stars);
}
