import { useEffect } from 'react';

const QUESTION = 'Leave without saving? Your draft stays in this browser.';

/** Asks before a link, the Back button or closing the tab takes her from unsaved work. */
export function useLeaveWarning(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const ask = (event: Event): void => {
      if (!confirm(QUESTION)) event.preventDefault();
    };
    function onClick(event: MouseEvent): void {
      const opensTab = event.ctrlKey || event.metaKey;
      const link = event.target instanceof Element && event.target.closest('a[href]:not([target])');
      if (link && !opensTab) ask(event);
    }
    function onNavigate(event: Event): void {
      if (Object(event).navigationType === 'traverse' && event.cancelable) ask(event);
    }
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    addEventListener('click', onClick, { signal, capture: true });
    // Only a browser with the Navigation API lets Back be stopped.
    const navigation: EventTarget | undefined = Reflect.get(window, 'navigation');
    navigation?.addEventListener('navigate', onNavigate, { signal });
    return () => listening.abort();
  }, [isUnsaved]);
}
