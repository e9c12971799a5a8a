import type { Move, State } from './rules';

export function bot({ wayBack, rolled }: State): Move | undefined {
  const slide = rolled === null ? wayBack.at(-1) : undefined;
  return slide && { ...slide };
}
