/** Finds the part of a page that is the game: its main canvas, or else its largest block. */
const LEAST_AREA = 200 * 150;
const BLOCKS = 'body > *, body > * > *, body > * > * > *';
/** Times its own height. */
const WIDEST = 4;
const MAX_BLOCKS = 200;
/** A parent up to this much taller than its canvas holds the game's own buttons and scores. */
const FRAMING = 1.3;

function areaOf(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  return width * height;
}

function largest(elements: Element[]): Element | undefined {
  const areas = elements.map(areaOf);
  return elements[areas.indexOf(Math.max(...areas))];
}

function parentsOf({ parentElement: parent }: Element): Element[] {
  return parent && parent !== document.body ? [parent, ...parentsOf(parent)] : [];
}

export function clips(element: Element): boolean {
  return getComputedStyle(element).overflowY !== 'visible';
}

function isWindowWide(element: Element): boolean {
  return Math.abs(element.getBoundingClientRect().width - document.body.clientWidth) < 1;
}

function framed(canvas: Element): Element {
  const tallest = canvas.getBoundingClientRect().height * FRAMING;
  const isFrame = (parent: Element): boolean => {
    const isSnug = areaOf(parent) >= areaOf(canvas) && parent.clientHeight <= tallest;
    return !isWindowWide(parent) && (clips(parent) || isSnug);
  };
  return parentsOf(canvas).filter(isFrame).pop() ?? canvas;
}

/** A sprite, a panel that waits out of sight or a strip of scenery may overflow any window. */
function couldBeStage(block: Element): boolean {
  const { left, top, right, bottom, width, height } = block.getBoundingClientRect();
  const isInSight = left < innerWidth && top < innerHeight && right > 0 && bottom > 0;
  const isShaped = width * height >= LEAST_AREA && width <= height * WIDEST;
  return isInSight && isShaped && !parentsOf(block).some(clips);
}

export function findStage(): { element: Element; isDrawn: boolean } | undefined {
  const canvas = largest([...document.querySelectorAll('canvas')]);
  if (canvas && areaOf(canvas) >= LEAST_AREA) {
    return { element: framed(canvas), isDrawn: true };
  }
  const blocks = [...document.querySelectorAll(BLOCKS)].slice(0, MAX_BLOCKS);
  const element = largest(blocks.filter(couldBeStage));
  return element && { element, isDrawn: false };
}
