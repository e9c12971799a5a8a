import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { CONSOLE_ROOT, MESSAGES, STAFF_ROLES, type StaffRole } from '@playloft/contracts';
import { emailAddress, staffPassword } from '@playloft/contracts/schemas';
import { Command, Option } from 'commander';
import { createStaff, setStaffPassword } from '../features/staff/members';
import { checkRequest } from '../platform/http/input';
import { mandate } from './mandate';
import { withSite } from './with-site';

async function askTwice(): Promise<string> {
  // What is typed is echoed to this, and so to nowhere.
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  terminal.once('SIGINT', () => process.exit(130));
  const ask = (prompt: string): Promise<string> => {
    process.stderr.write(prompt);
    return terminal.question('').finally(() => process.stderr.write('\n'));
  };
  const [first, second] = [await ask('Password: '), await ask('Once more: ')];
  terminal.close();
  if (first !== second) throw new Error(MESSAGES.passwordsDiffer);
  return first;
}

/** Never an argument, which other users of the machine could read. */
async function readPassword(): Promise<string> {
  const typed = process.stdin.isTTY ? await askTwice() : await text(process.stdin);
  return checkRequest(staffPassword, typed.replace(/\r?\n$/, ''));
}

const EMAIL = ['--email <address>', 'the address that she signs in with'] as const;

export const staffCommand = new Command('staff').description('look after the console’s accounts');

staffCommand
  .command('create')
  .description('add a member of staff; the password comes from a prompt or standard input')
  .requiredOption(...EMAIL)
  .addOption(new Option('--role <role>').choices(STAFF_ROLES).makeOptionMandatory())
  .action(async (options: { email: string; role: StaffRole }) => {
    const email = checkRequest(emailAddress, options.email);
    const member = { email, role: options.role, password: await readPassword() };
    await withSite(async ({ services }) => {
      await createStaff(services, mandate('New staff'), member);
      console.log(`${email} can now sign in at ${services.config.PUBLIC_URL}${CONSOLE_ROOT}`);
    });
  });

staffCommand
  .command('reset-password')
  .description('set a member’s password, and end her sign-ins')
  .requiredOption(...EMAIL)
  .action(async (options: { email: string }) => {
    const email = checkRequest(emailAddress, options.email);
    const password = await readPassword();
    await withSite(async ({ services }) => {
      const staff = await services.db.staff.findUnique({ where: { email } });
      if (!staff) throw new Error(`${email} is not on the staff`);
      await setStaffPassword(services, mandate('Forgotten password'), staff, password);
      console.log(`The password of ${email} is changed.`);
    });
  });
