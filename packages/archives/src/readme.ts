/** The parts of a project's README that differ from game to game, read from its source. */
import type { Meta } from '@playloft/engine/rules';

type Files = Map<string, string>;

function named(files: Files, isWanted: (path: string, text: string) => boolean): string {
  return [...files]
    .filter(([path, text]) => path.startsWith('src/game/') && isWanted(path, text))
    .map(([path]) => `\`${path}\``)
    .sort()
    .join(', ');
}

function colours(files: Files): string {
  const palettes = named(files, (_, text) => /\bconst \w*PALETTE\b/.test(text));
  if (palettes) return `\`PALETTE\` in ${palettes}`;
  return `The colours in ${named(files, (path, text) => path.includes('/view') && /'#[\da-f]{6}'/.test(text))}`;
}

function levels({ levels: names }: Meta, files: Files): string {
  const tables = named(files, (path) => /^src\/game\/(levels|stages|waves|rivals)\b/.test(path));
  const where = tables || '`src/game/rules.ts`';
  if (!names) {
    return [
      `This game is one run, with no level screen. What it brings as the run goes on is set in ${where}: add or change entries there.`,
      "To give it a level screen, add `levels: ['First', 'Second']` to `src/game/meta.ts`. `start` in `src/game/rules.ts` is then told which was chosen, counting from 1.",
    ].join('\n\n');
  }
  return [
    `The game has ${names.length} levels, defined in ${where}. Copy the last entry there and change it.`,
    'The level screen shows the names under `levels` in `src/game/meta.ts`. If they are written out there, add yours. `start` in `src/game/rules.ts` is told the level, counting from 1.',
  ].join('\n\n');
}

export function readmeFields(meta: Meta, files: Files): Record<string, string> {
  const { touch, mouse, keyboard } = meta.controls;
  return {
    help: meta.help.join('\n\n'),
    controls: `- Touch: ${touch}\n- Mouse: ${mouse}\n- Keyboard: ${keyboard}`,
    colours: colours(files),
    art: named(files, (path) => path.includes('/view')),
    levels: levels(meta, files),
  };
}
