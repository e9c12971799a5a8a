import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { Badge, type Hue } from './Badge';
import styles from './Chips.module.css';

export interface Chip {
  path: string;
  title: string;
  icon: LucideIcon;
  hue: Hue;
}

/** One line of links, which scrolls sideways when it must. */
export function Chips({ label, chips }: { label: string; chips: Chip[] }): ReactNode {
  return (
    <nav className={styles.links} aria-label={label}>
      {chips.map(({ path, title, icon, hue }) => (
        <NavLink key={path} to={path} className={styles.chip}>
          <Badge icon={icon} hue={hue} sizePx={32} />
          {title}
        </NavLink>
      ))}
    </nav>
  );
}
