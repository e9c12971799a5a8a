/** All that can be swallowed. A hole must be wider than a thing's `size`, which is a radius in metres. */
export const FLAVOURS = ['people', 'greens', 'wheels', 'clutter', 'buildings'] as const;
export type Flavour = (typeof FLAVOURS)[number];

const thing = (
  size: number,
  flavour: Flavour,
): { size: number; flavour: Flavour; worth: number } => ({
  size,
  flavour,
  worth: Math.max(1, Math.round(6 * size * size)),
});

export const THINGS = {
  cone: thing(0.3, 'clutter'),
  bin: thing(0.45, 'clutter'),
  lamp: thing(0.55, 'clutter'),
  crate: thing(0.6, 'clutter'),
  bench: thing(0.85, 'clutter'),
  parasol: thing(0.9, 'clutter'),
  lollipop: thing(0.7, 'clutter'),
  fountain: thing(2, 'clutter'),
  containers: thing(2.7, 'clutter'),
  walker: thing(0.6, 'people'),
  snowman: thing(0.85, 'people'),
  flowers: thing(0.45, 'greens'),
  pumpkin: thing(0.55, 'greens'),
  chilli: thing(0.7, 'greens'),
  cactus: thing(0.7, 'greens'),
  tree: thing(1.25, 'greens'),
  pine: thing(1.2, 'greens'),
  palm: thing(1.3, 'greens'),
  car: thing(1.5, 'wheels'),
  taxi: thing(1.5, 'wheels'),
  bus: thing(2.4, 'wheels'),
  stall: thing(1.6, 'buildings'),
  cupcake: thing(2.5, 'buildings'),
  house: thing(3, 'buildings'),
  windmill: thing(3.2, 'buildings'),
  lighthouse: thing(3.4, 'buildings'),
  rocket: thing(3.8, 'buildings'),
  pagoda: thing(4.2, 'buildings'),
  tower: thing(4.6, 'buildings'),
};

export type Kind = keyof typeof THINGS;
