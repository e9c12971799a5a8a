/** Google Analytics 4 in basic consent mode: its script is not even fetched before a yes. */
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { loadScript } from '../../../shared/device/scripts';
import { useSettings } from '../../../shared/page/settings';
import { useHasConsent } from './consent';

declare global {
  interface Window {
    dataLayer?: IArguments[];
  }
}

function gtag(..._command: unknown[]): void {
  // Google's script ignores a plain array.
  (window.dataLayer ??= []).push(arguments);
}

function start(id: string, scriptUrl: string): void {
  const denied = { ad_storage: 'denied', ad_user_data: 'denied', ad_personalization: 'denied' };
  gtag('consent', 'default', { ...denied, analytics_storage: 'denied' });
  gtag('consent', 'update', { analytics_storage: 'granted' });
  gtag('js', new Date());
  gtag('config', id, { send_page_view: false });
  loadScript(`${scriptUrl}?id=${id}`).catch(() => undefined);
}

export function useScreenViews(): void {
  const { analytics_id: id, script_urls } = useSettings();
  const hasConsent = useHasConsent();
  const { pathname } = useLocation();

  useEffect(() => {
    if (!id) return;
    // Google's own switch, for a child who logs in after the script has loaded.
    Reflect.set(window, `ga-disable-${id}`, !hasConsent);
    if (!hasConsent) return;
    // Without the query string, where mailed links carry their tokens.
    gtag('set', { page_location: location.origin + pathname });
    if (!window.dataLayer?.some(([command]) => command === 'config'))
      start(id, script_urls.analytics);
    gtag('event', 'page_view');
    gtag('event', 'screen_view', { screen_name: pathname === '/' ? 'Home' : pathname });
  }, [id, script_urls.analytics, hasConsent, pathname]);
}
