import { BRAND_ROOT } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useSettings } from '../../../shared/page/settings';

/** The console keeps its own colours, on which an uploaded logo may not show. The app's icon brings its own. */
export function SiteIcon({ sizePx }: { sizePx: number }): ReactNode {
  const logo = useSettings().logo_url ?? '/favicon.svg';
  const source = logo.startsWith(BRAND_ROOT) ? `${BRAND_ROOT}/app-192.png?logo=${logo}` : logo;
  return (
    <img
      src={source}
      alt=""
      width={sizePx}
      height={sizePx}
      style={{ objectFit: 'contain', borderRadius: '22%' }}
    />
  );
}
