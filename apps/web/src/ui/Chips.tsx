import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { Badge, type Hue } from './Badge';
import styles from './Chips.module.css';

export interface Chip {
  path: string;
  title: string;
  icon: LucideIcon;
  hue: Hue;
}

/** Not `scrollIntoView`, which would move the page too. */
function revealCurrent(line: HTMLElement | null): void {
  const chip = line?.querySelector('[aria-current]')?.getBoundingClientRect();
  if (!line || !chip) return;
  const { left, right } = line.getBoundingClientRect();
  if (chip.left >= left && chip.right <= right) return;
  line.scrollLeft += (chip.left + chip.right - left - right) / 2;
}

/** One line of links, which scrolls sideways when it must. */
export function Chips({ label, chips }: { label: string; chips: Chip[] }): ReactNode {
  const line = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => revealCurrent(line.current), [pathname, chips.length]);
  return (
    <nav ref={line} className={styles.links} aria-label={label}>
      {chips.map(({ path, title, icon, hue }) => (
        <NavLink key={path} to={path} className={styles.chip}>
          <Badge icon={icon} hue={hue} sizePx={32} />
          {title}
        </NavLink>
      ))}
    </nav>
  );
}
