import type { ReactNode } from 'react';
import { useSettings } from './settings';

/** The operator's logo, or the little house. Whatever holds it supplies the name. */
export function Logo({ sizePx }: { sizePx: number }): ReactNode {
  const source = useSettings().logo_url ?? '/favicon.svg';
  return <img src={source} alt="" height={sizePx} className="logo" />;
}
