import { lastSegment } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../../messages';
import { gameQuery } from '../../../shared/catalogue/queries';
import { loadScript } from '../../../shared/device/scripts';
import { useSettings } from '../../../shared/page/settings';
import styles from './AdSlot.module.css';
import { useMayShowAds } from './consent';

declare global {
  interface Window {
    adsbygoogle?: Pick<object[], 'push'>;
  }
}

/** The site is made for children too, so every ad is asked for as if for a child. */
const CHILD_TREATMENT = 1;
/** No ad stands beside a game of these categories. */
// oxlint-disable-next-line words/translated -- the categories' ids
const FOR_CHILDREN = ['Kids Games', 'Art&Design'];

function Advertisement({
  client,
  place,
  slot,
}: {
  client: string;
  place: AdPlace;
  slot: string;
}): ReactNode {
  const scriptUrl = useSettings().script_urls.adsense;
  const unit = useRef<HTMLModElement>(null);

  useEffect(() => {
    let isWanted = true;
    loadScript(`${scriptUrl}?client=${client}`)
      .then(() => {
        // AdSense throws for a unit that is gone, or that a blocker has hidden.
        if (isWanted && unit.current?.offsetWidth) (window.adsbygoogle ??= []).push({});
      })
      .catch(() => undefined);
    return () => {
      isWanted = false;
    };
  }, [scriptUrl, client]);

  return (
    <aside className={styles.ad} data-place={place} aria-label={t('Advertisement')}>
      <ins
        ref={unit}
        className="adsbygoogle"
        data-ad-client={client}
        data-ad-slot={slot}
        data-tag-for-age-treatment={CHILD_TREATMENT}
      />
    </aside>
  );
}

export type AdPlace = 'slot' | 'home_slot' | 'listing_slot' | 'game_slot';

/** It reads what the page itself asks for, and says yes until that is known. */
function useMayBeChildsGame(): boolean {
  const query = useQuery({ ...gameQuery(lastSegment(useLocation().pathname)), enabled: false });
  return query.data?.category.some((one) => FOR_CHILDREN.includes(one)) ?? query.isFetching;
}

export function AdSlot({ place }: { place: AdPlace }): ReactNode {
  const { adsense } = useSettings();
  const isAllowed = useMayShowAds();
  return (
    !useMayBeChildsGame() &&
    isAllowed &&
    adsense && <Advertisement client={adsense.client} place={place} slot={adsense[place]} />
  );
}
