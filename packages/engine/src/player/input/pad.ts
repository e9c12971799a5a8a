/** The on-screen pad. A thumb can slide from one key to the next without lifting. */
import { ArrowBigDown, ArrowBigLeft, ArrowBigRight, ArrowBigUp, type IconNode } from 'lucide';
import { minBy, vec } from '../../rules';
import { type Action, centreOf, type PadKey, type View } from '../../stage';
import { div, element, fill, icon } from '../dom';

const ARROWS: Partial<Record<Action, IconNode>> = {
  left: ArrowBigLeft,
  right: ArrowBigRight,
  up: ArrowBigUp,
  down: ArrowBigDown,
};

/** Called with an action when a finger lands on its key, and without one when it lifts. */
type OnFinger = (finger: string, action: Action | undefined) => void;

function createCluster(keys: readonly PadKey[], onFinger: OnFinger): HTMLElement {
  const buttons = keys.map(({ action, label }) => {
    const arrow = ARROWS[action];
    const properties = { className: 'player-key', role: 'button', ariaLabel: label };
    const node = element('div', properties, arrow && icon(arrow), element('span', {}, label));
    return { action, node };
  });
  const cluster = div('player-cluster', ...buttons.map(({ node }) => node));
  const fingers = new Map<number, Action | undefined>();

  function track(event: PointerEvent, down: boolean): void {
    const finger = { x: event.clientX, y: event.clientY };
    const gap = (node: Element): number =>
      vec.distance(finger, centreOf(node.getBoundingClientRect()));
    const action = down ? minBy(buttons, ({ node }) => gap(node))?.action : undefined;
    if (fingers.get(event.pointerId) === action) return;
    if (action) fingers.set(event.pointerId, action);
    else fingers.delete(event.pointerId);
    const pressed = [...fingers.values()];
    for (const key of buttons)
      key.node.classList.toggle('player-down', pressed.includes(key.action));
    onFinger(`finger ${event.pointerId}`, action);
  }

  cluster.onpointerdown = (event) => {
    cluster.setPointerCapture(event.pointerId);
    track(event, true);
  };
  cluster.onpointermove = (event) => track(event, fingers.has(event.pointerId));
  cluster.onpointerup = (event) => track(event, false);
  cluster.onpointercancel = (event) => track(event, false);
  return cluster;
}

export interface Pad {
  node: HTMLElement;
  show(keys: View['pad']): void;
}

export function createPad(onFinger: OnFinger): Pad {
  const node = div('player-pad');
  let shown: View['pad'];
  return {
    node,
    show(keys) {
      if (keys === shown) return;
      shown = keys;
      const sides = keys ? [keys.left, keys.right] : [];
      fill(node, ...sides.map((side) => createCluster(side, onFinger)));
    },
  };
}
