/** In its own tab a game's arrows and space bar scroll nothing. In a frame they would scroll our page. */
const SCROLLING = { keydown: /^(Arrow|Page|Home|End)/, keypress: /^ $/ };

function canScroll(element: Element): boolean {
  const isRoot = element === document.scrollingElement;
  const { overflowY } = getComputedStyle(element);
  const isAllowed = isRoot ? overflowY !== 'hidden' : /auto|scroll/.test(overflowY);
  // More than the default margins around a canvas that fills its window.
  return isAllowed && element.scrollHeight > element.clientHeight + 24;
}

function holdStill(event: Event): void {
  const isOnGame = event.target instanceof Element && event.target.matches('html, body, canvas');
  if (isOnGame && ![...document.querySelectorAll('html, body, :hover')].some(canScroll)) {
    event.preventDefault();
  }
}

export function keepPageStill(): void {
  for (const [type, keys] of Object.entries(SCROLLING)) {
    const listenLast = (event: Event): void => {
      removeEventListener(type, holdStill);
      // After all of the game's listeners, since some engines ignore a key that is prevented.
      if (keys.test((event as KeyboardEvent).key)) addEventListener(type, holdStill);
    };
    addEventListener(type, listenLast, true);
  }
}
