import { type ReactNode, Suspense, useLayoutEffect, useRef } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router-dom';
import { t } from '../messages';
import { PREFIX } from '../shared/device/language';
import { useSettings } from '../shared/page/settings';
import { Deferred } from '../ui/Deferred';
import { PagePlaceholder } from '../ui/Placeholder';
import { Ad } from './consent';
import { Footer } from './Footer';
import { Header } from './Header';
import { useReturnToPlace } from './place';
import styles from './Shell.module.css';

/** The site around a page. */
export function Shell(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { public_url: publicUrl } = useSettings();
  const { pathname, search } = useLocation();
  const isNewPage = useNavigationType() === NavigationType.Push;
  useReturnToPlace();

  // As after a page load: the top of the page, with the keyboard and screen reader at its start.
  useLayoutEffect(() => {
    if (!isNewPage) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
    // A phone's own Share command sends this address, rather than the one in its bar.
    document
      .querySelector('link[rel="canonical"]')
      ?.setAttribute('href', publicUrl + PREFIX + pathname);
  }, [pathname, search, isNewPage, publicUrl]);

  return (
    <>
      <a href="#content" className={styles.skip}>
        {t('Skip to content')}
      </a>
      <Header />
      <main ref={main} id="content" tabIndex={-1} className={styles.main}>
        <Suspense fallback={<PagePlaceholder />}>
          <Outlet />
        </Suspense>
      </main>
      <Ad place="slot" />
      <Deferred>
        <Footer />
      </Deferred>
    </>
  );
}
