import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import styles from './Stars.module.css';

const RATINGS = [1, 2, 3, 4, 5];

interface StarsProps {
  label: string;
  rating: number | undefined;
  onRate: (rating: number) => void;
}

export function Stars({ label, rating = 0, onRate }: StarsProps): ReactNode {
  return (
    <fieldset className={styles.stars}>
      <legend>{label}</legend>
      {RATINGS.map((stars) => (
        <label key={stars}>
          <Star size={36} className={stars <= rating ? styles.lit : undefined} />
          <input
            type="radio"
            name="rating"
            aria-label={t('{stars, plural, one {# star} other {# stars}}', { stars })}
            checked={stars === rating}
            onChange={() => onRate(stars)}
          />
        </label>
      ))}
    </fieldset>
  );
}
