/** How large and how heavy a team's discs are. */
export const BUILDS = {
  even: { radius: 18, mass: 3 },
  heavy: { radius: 17, mass: 5.5 },
  broad: { radius: 21, mass: 2 },
  slight: { radius: 15, mass: 3.6 },
};

export type Build = keyof typeof BUILDS;
