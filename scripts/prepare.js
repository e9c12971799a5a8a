/** pnpm runs this after each install, and npm before it packs the project or installs it from git. */
import { writeServerDependencies } from './server-dependencies.cjs';

if (process.env.npm_config_user_agent?.startsWith('pnpm')) {
  writeServerDependencies();
} else {
  // npm passes on its own flags, such as --global and --prefix, which are not meant for the build.
  for (const flag of ['global', 'prefix', 'local_prefix', 'omit', 'dry_run', 'pack_destination']) {
    delete process.env[`npm_config_${flag}`];
  }
  const { build } = await import('./workspace.js');
  await build();
}
