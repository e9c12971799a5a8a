/**
 * To an opaque origin a game's own pictures and sounds are foreign, and WebGL, canvases and Web
 * Audio refuse them unless they were asked for with CORS. The server marks those in the markup.
 */
import { onSource } from '../shim/sources';

const MEDIA = 'img, audio, video';

function isOwn(address: string): boolean {
  try {
    return new URL(address, document.baseURI).host === location.host;
  } catch {
    return false;
  }
}

function markAdded(node: Node): void {
  if (!(node instanceof Element)) return;
  for (const element of [node, ...node.querySelectorAll(MEDIA)]) {
    const source = element.getAttribute('src') ?? element.querySelector('source')?.src;
    if (!element.matches(`:is(${MEDIA}):not([crossorigin])`) || !source || !isOwn(source)) continue;
    element.setAttribute('crossorigin', '');
    if (element instanceof HTMLMediaElement) element.load();
  }
}

export function loadOwnMediaWithCors(): void {
  for (const kind of [HTMLImageElement, HTMLMediaElement]) {
    onSource<HTMLImageElement | HTMLMediaElement>(kind.prototype, (element, address) => {
      if (isOwn(address)) element.crossOrigin ??= 'anonymous';
      return address;
    });
  }
  window.Audio = new Proxy(Audio, {
    construct(native, [address]) {
      const audio = new native();
      if (address !== undefined) audio.src = address;
      return audio;
    },
  });
  // For markup that a script writes.
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(markAdded);
  }).observe(document, { childList: true, subtree: true });
}
