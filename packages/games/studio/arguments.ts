import { parseArgs } from 'node:util';
import { type Meta, resolveSetup, type RunSetup } from '@playloft/engine/rules';

export interface Arguments {
  names: string[];
  setupFor(meta: Meta): RunSetup;
}

/** Reads `[name…] [--level N] [--seed S] [--option name=value]…`. */
export function readArguments(): Arguments {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      level: { type: 'string', default: '1' },
      seed: { type: 'string', default: '1' },
      option: { type: 'string', multiple: true, default: [] },
    },
  });
  const options = Object.fromEntries(values.option.map((pair) => pair.split('=')));
  return {
    names: positionals,
    setupFor: (meta) => ({
      ...resolveSetup(meta, { level: Number(values.level), options }),
      seed: Number(values.seed),
    }),
  };
}
