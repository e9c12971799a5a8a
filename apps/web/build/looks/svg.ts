/** The few words in which looks are drawn. Light comes from the top left, as in the games. */

export const INK = '#2a1b4d';
export const WHITE = '#ffffff';
export const GOLD = '#ffd23f';
export const RAINBOW = ['#ff5d73', '#ff9d3c', '#ffe04a', '#4fdc7c', '#4db8ff', '#9b6bff'];

const paintOf =
  (kind: string) =>
  (...colors: string[]): string =>
    `url(#${kind}${colors.join('').replaceAll('#', '-')})`;

/** Gradients. Each names its own colours, from which `picture` defines it. */
export const down = paintOf('down');
export const across = paintOf('across');
export const round = paintOf('round');

export const GOLDEN = down('#fff3a8', GOLD, '#ee9a12');

function defineGradient(id: string): string {
  const [kind, ...colors] = id.split('-');
  const stops = colors
    .map((color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="#${color}"/>`)
    .join('');
  if (kind === 'round')
    return `<radialGradient id="${id}" cx=".4" cy=".35" r=".7">${stops}</radialGradient>`;
  return `<linearGradient id="${id}" ${kind === 'down' ? 'x2="0" y2="1"' : ''}>${stops}</linearGradient>`;
}

const short = (value: number): number => Number(value.toFixed(2));

/** These three are outlined, unless they lie in `flat`. */
export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}" fill="${fill}"/>`;

export const oval = (x: number, y: number, wide: number, high: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${wide}" ry="${high}" fill="${fill}"/>`;

export const box = (
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  fill: string,
): string =>
  `<rect x="${short(x)}" y="${short(y)}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const line = (path: string, color = INK, width = 3): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

/** A thick line with an outline. */
export const tube = (path: string, color: string, width: number, edge = 5): string =>
  line(path, INK, width + edge) + line(path, color, width);

export const circlePath = (radius: number): string =>
  `M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0z`;

export const flat = (...parts: string[]): string => `<g stroke="none">${parts.join('')}</g>`;

export const faint = (opacity: number, ...parts: string[]): string =>
  `<g stroke="none" opacity="${opacity}">${parts.join('')}</g>`;

export const thin = (width: number, ...parts: string[]): string =>
  `<g stroke-width="${width}">${parts.join('')}</g>`;

export const put = (part: string, x: number, y: number, scale = 1, degrees = 0): string =>
  `<g transform="translate(${short(x)} ${short(y)}) rotate(${short(degrees)}) scale(${short(scale)})">${part}</g>`;

const flipped = (...parts: string[]): string => `<g transform="scale(-1 1)">${parts.join('')}</g>`;

/** As drawn, and again in a mirror that stands upright. */
export const both = (...parts: string[]): string => parts.join('') + flipped(...parts);

/** The same in a mirror that lies level. */
export const bothFlanks = (...parts: string[]): string =>
  `${parts.join('')}<g transform="scale(1 -1)">${parts.join('')}</g>`;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const around = (count: number, draw: (index: number) => string): string =>
  times(count, (index) => put(draw(index), 0, 0, 1, (360 * index) / count));

export const nth = (items: string[], index: number): string => items[index % items.length] ?? '';

/** `spots` is as "10 20 .5 30, 40 5 .3": for each an x, a y, a scale and an angle. The parts take turns. */
export function strew(spots: string, ...parts: string[]): string {
  return spots
    .split(',')
    .map((spot, index) => {
      const [x = 0, y = 0, scale = 1, degrees = 0] = spot.trim().split(' ').map(Number);
      return put(nth(parts, index), x, y, scale, degrees);
    })
    .join('');
}

export function within(path: string, ...parts: string[]): string {
  const id = `clip${path.replaceAll(/\W/g, '').slice(0, 24)}`;
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${parts.join('')}</g>`;
}

const MOTIONS = {
  spin: 'to{transform:rotate(1turn)}',
  sway: '0%,to{transform:rotate(-5deg)}50%{transform:rotate(5deg)}',
  bob: '50%{transform:translateY(-5px)}',
  throb: '50%{transform:scale(1.07)}',
  twinkle: '50%{transform:scale(.45)}',
  fall: 'to{transform:translateY(16px);opacity:0}',
};

/** About the origin. Nothing moves for someone who asked for less motion. */
export const moving = (motion: keyof typeof MOTIONS, seconds: number, ...parts: string[]): string =>
  `<g class="m" style="animation:${motion} ${seconds}s ${motion === 'spin' ? 'linear' : 'ease-in-out'} infinite">${parts.join('')}</g>`;

function styleFor(body: string): string {
  const used = Object.entries(MOTIONS).filter(([motion]) => body.includes(`animation:${motion}`));
  if (used.length === 0) return '';
  const frames = used.map(([motion, steps]) => `@keyframes ${motion}{${steps}}`).join('');
  return `<style>${frames}@media(prefers-reduced-motion){.m{animation:none!important}}</style>`;
}

/** A whole file, with the origin in its middle. Some browsers paint it at its stated size, so that is large. */
export function picture(width: number, height: number, ...parts: string[]): string {
  const body = parts.join('');
  const gradients = new Set(
    [...body.matchAll(/url\(#((?:down|across|round)-[^)]+)\)/g)].map(([, id = '']) => id),
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${3 * width}" height="${3 * height}" ` +
    `viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${styleFor(body)}${[...gradients].map(defineGradient).join('')}` +
    `<g transform="translate(${width / 2} ${height / 2})" stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${body}</g></svg>`
  );
}

/** Fills a whole picture, whatever its size. */
export const ground = (width: number, height: number, fill: string): string =>
  flat(box(-width / 2, -height / 2, width, height, 0, fill));
