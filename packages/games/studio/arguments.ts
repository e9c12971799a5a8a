import { parseArgs } from 'node:util';
import { type Meta, resolveSetup, type RunSetup } from '@playloft/engine/rules';
import { PSEUDO } from '@playloft/engine/translation';

export interface Arguments {
  names: string[];
  language: string;
  setupFor(meta: Meta): RunSetup;
}

/** Reads `[name…] [--level N] [--seed S] [--option name=value]… [--language TAG]`. */
export function readArguments(): Arguments {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      level: { type: 'string', default: '1' },
      language: { type: 'string', default: 'en' },
      seed: { type: 'string', default: '1' },
      option: { type: 'string', multiple: true, default: [] },
    },
  });
  const options = Object.fromEntries(values.option.map((pair) => pair.split('=')));
  return {
    names: positionals,
    language: values.language === 'pseudo' ? PSEUDO : values.language,
    setupFor: (meta) => ({
      ...resolveSetup(meta, { level: Number(values.level), options }),
      seed: Number(values.seed),
    }),
  };
}
