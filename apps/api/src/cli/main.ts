#!/usr/bin/env node
/** The operator's command. Whatever goes wrong ends it with one line and a non-zero code. */
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf } from '../platform/failure';
import { backupCommand, restoreCommand } from './backup';
import { doctorCommand } from './doctor';
import { eventsCommand } from './events';
import { gamesCommand } from './games';
import { coinsCommand, runsCommand } from './moderation';
import { migrateCommand, serveCommand } from './server';
import { staffCommand } from './staff';

const program = new Command('playloft')
  .description('Runs and looks after a Playloft site. Settings are environment variables.')
  .addCommand(serveCommand)
  .addCommand(migrateCommand)
  .addCommand(doctorCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(staffCommand)
  .addCommand(gamesCommand)
  .addCommand(eventsCommand)
  .addCommand(runsCommand)
  .addCommand(coinsCommand);

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  await program.parseAsync();
} catch (error) {
  console.error(`playloft: ${messageOf(error).trim().replaceAll(/\s+/g, ' ')}`);
  process.exit(1);
}
