/** Things that join a game as its levels go on, each with the level that first has it. */
export type Arrivals<Thing> = readonly (readonly [thing: Thing, level: number])[];

export function knownBy<Thing>(arrivals: Arrivals<Thing>, level: number): Thing[] {
  return arrivals.filter(([, first]) => first <= level).map(([thing]) => thing);
}
