/** npm runs this before it packs the project or installs it from git. The build's own pnpm runs it too. */
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // npm passes on its own flags, such as --global and --prefix, which are not meant for the build.
  for (const flag of ['global', 'prefix', 'local_prefix', 'omit', 'dry_run', 'pack_destination']) {
    delete process.env[`npm_config_${flag}`];
  }
  const { build } = await import('./workspace.js');
  await build();
}
