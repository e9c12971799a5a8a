#!/usr/bin/env node
/** The operator's command. Each action loads what it needs, so that a small one starts at once. */
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf } from '../platform/failure';
import { gamesCommand } from './games';
import { migrateCommand, serveCommand } from './server';

const program = new Command('playloft')
  .description('Runs and looks after a Playloft site. Settings are environment variables.')
  .addCommand(serveCommand)
  .addCommand(migrateCommand)
  .addCommand(gamesCommand);

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  await program.parseAsync();
} catch (error) {
  console.error(`playloft: ${messageOf(error).trim().replaceAll(/\s+/g, ' ')}`);
  process.exit(1);
}
