import { createElement, type IconNode } from 'lucide';

export type Child = Node | string | false | undefined;

function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}

/** Strings become text nodes, so no words ever become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...present(children));
  return node;
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return element('div', { className }, ...children);
}

export function fill(node: Element, ...children: Child[]): void {
  node.replaceChildren(...present(children));
}

/** Writes only when the words differ, so that it is cheap to call every frame. */
export function setText(node: Node, words: string): void {
  if (node.textContent !== words) node.textContent = words;
}

export function icon(drawing: IconNode): SVGElement {
  return createElement(drawing, { 'aria-hidden': 'true', 'stroke-width': 2.5 });
}

export function button(
  label: string,
  drawing: IconNode | undefined,
  onclick: () => void,
  kind: 'primary' | 'plain' = 'plain',
): HTMLButtonElement {
  const className = `player-button player-${kind}`;
  const words = element('span', {}, label);
  return element('button', { type: 'button', className, onclick }, drawing && icon(drawing), words);
}

export function iconButton(
  label: string,
  drawing: IconNode,
  onclick: () => void,
): HTMLButtonElement {
  const node = element('button', { type: 'button', className: 'player-icon', onclick });
  relabel(node, label, drawing);
  return node;
}

export function relabel(node: HTMLButtonElement, label: string, drawing: IconNode): void {
  node.ariaLabel = label;
  node.title = label;
  node.replaceChildren(icon(drawing));
}
