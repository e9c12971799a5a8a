/** Lays real, invisible buttons over a view's pieces, for the keyboard and for screen readers. */
import { minBy, type Vec, vec } from '../../rules';
import { type Action, centreOf, type Target } from '../../stage';
import { div, element } from '../dom';

const HEADINGS: Partial<Record<Action, Vec>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** The nearest target that way, preferring one in the same row or column. */
function neighbourOf(from: Target, heading: Vec, targets: Target[]): Target | undefined {
  return minBy(targets, ({ area }) => {
    const offset = vec.subtract(centreOf(area), centreOf(from.area));
    const ahead = vec.dot(offset, heading);
    return ahead > 1 ? ahead + 3 * Math.abs(vec.cross(offset, heading)) : Infinity;
  });
}

export interface Targets {
  node: HTMLElement;
  /** `unit` is the CSS pixels to each stage unit. */
  show(targets: Target[], unit: number): void;
  /** Moves the focus, or chooses what has it. False when there is nothing to act on. */
  act(action: Action): boolean;
  /** A new run is entered at its first piece, not where the last one was left. */
  forgetPlace(): void;
}

export function createTargets(field: HTMLElement, onChoose: (target: Target) => void): Targets {
  const node = div('player-targets');
  const buttons = new Map<string, HTMLButtonElement>();
  let current: Target[] = [];
  /** The last target that had the focus, kept while an opponent's turn offers none. */
  let last: Target | undefined;

  const targetWith = (id: string): Target | undefined => current.find((target) => target.id === id);
  const focused = (): Target | undefined =>
    current.find(({ id }) => buttons.get(id) === document.activeElement);

  function focus(target: Target | undefined): void {
    if (target) buttons.get(target.id)?.focus({ preventScroll: true });
  }

  function entrance(): Target | undefined {
    const from = last && centreOf(last.area);
    const nearest = from && minBy(current, ({ area }) => vec.distance(centreOf(area), from));
    return current.find(({ first }) => first) ?? nearest ?? current[0];
  }

  function addButton(id: string): HTMLButtonElement {
    const added = element('button', { type: 'button', tabIndex: -1 });
    added.onfocus = () => {
      last = targetWith(id);
      last?.focus?.();
    };
    added.onclick = () => {
      const target = targetWith(id);
      if (target) onChoose(target);
    };
    buttons.set(id, node.appendChild(added));
    return added;
  }

  return {
    node,
    show(targets, unit) {
      const hadFocus = focused() !== undefined;
      current = targets;
      for (const { id, label, area } of targets) {
        const shown = buttons.get(id) ?? addButton(id);
        const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(
          (n) => n * unit,
        );
        shown.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
        shown.ariaLabel = label;
      }
      if (hadFocus && !focused()) {
        field.focus({ preventScroll: true });
        focus(entrance());
      }
      for (const [id, gone] of buttons) {
        if (targetWith(id)) continue;
        gone.remove();
        buttons.delete(id);
      }
    },
    forgetPlace: () => void (last = undefined),
    act(action) {
      const from = focused();
      const heading = HEADINGS[action];
      if (current.length === 0 || action === 'back') return false;
      if (!from) focus(entrance());
      else if (heading) focus(neighbourOf(from, heading, current));
      else onChoose(from);
      return true;
    },
  };
}
