import { existsSync } from 'node:fs';
import { build, CLI, run } from './workspace.js';

// An existing build is left alone, since a server may be running from it.
if (!existsSync(CLI)) await build();
await run(process.execPath, [CLI, ...process.argv.slice(2)]);
