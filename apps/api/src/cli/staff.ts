import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { CONSOLE_ROOT, MESSAGES, STAFF_ROLES, type StaffRole } from '@playloft/contracts';
import { emailAddress, requiredText, staffPassword } from '@playloft/contracts/schemas';
import { Command, Option } from 'commander';
import { audit } from '../features/people/staff/audit';
import { issueStaffToken } from '../features/people/staff/logins';
import { createStaff, setStaffPassword } from '../features/people/staff/members';
import { turnTwoStepOff } from '../features/people/staff/two-step';
import { DAY_MS, isoDay } from '../platform/clock';
import type { Staff } from '../platform/database/client';
import { checkRequest } from '../platform/http/input';
import type { Services } from '../services';
import { wholeNumber } from './arguments';
import { byCommandLine } from './attribution';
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

function withMember(
  typedEmail: string,
  command: (services: Services, staff: Staff) => Promise<void>,
): Promise<void> {
  const email = checkRequest(emailAddress, typedEmail);
  return withSite(async ({ services }) => {
    const staff = await services.db.staff.findUnique({ where: { email } });
    if (!staff) throw new Error(`${email} is not on the staff`);
    await command(services, staff);
  });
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
      await createStaff(services, byCommandLine('New staff'), member);
      console.log(`${email} can now sign in at ${services.config.PUBLIC_URL}${CONSOLE_ROOT}`);
    });
  });

staffCommand
  .command('reset-password')
  .description('set a member’s password, and end her sign-ins')
  .requiredOption(...EMAIL)
  .action(async ({ email }: { email: string }) => {
    const password = await readPassword();
    await withMember(email, async (services, staff) => {
      await setStaffPassword(services, byCommandLine('Forgotten password'), staff, password);
      console.log(`The password of ${staff.email} is changed.`);
    });
  });

staffCommand
  .command('reset-two-step')
  .description('turn off a member’s two-step sign-in, and end her sign-ins')
  .requiredOption(...EMAIL)
  .action(({ email }: { email: string }) =>
    withMember(email, async (services, staff) => {
      await turnTwoStepOff(services, byCommandLine('Lost authenticator'), staff);
      console.log(`${staff.email} can sign in with her password, and set it up afresh.`);
    }),
  );

staffCommand
  .command('create-token')
  .description('print a token with which a script acts as this member')
  .requiredOption(...EMAIL)
  .option('--name <text>', 'what it is for', 'script')
  .option('--days <number>', 'how long it lasts', wholeNumber(1, 3650), 365)
  .action(({ email, name, days }: { email: string; name: string; days: number }) =>
    withMember(email, async (services, staff) => {
      const script = checkRequest(requiredText('The name', 100), name);
      const token = await services.db.$transaction(async (tx) => {
        await audit(services, tx, {
          ...byCommandLine(script),
          action: 'make a token',
          subject: staff.email,
        });
        return issueStaffToken(services, tx, staff.id, { script, lastsMs: days * DAY_MS });
      });
      console.log(token);
    }),
  );

staffCommand
  .command('list-tokens')
  .description('show each script’s token: its id, its last day, its member and its name')
  .action(() =>
    withSite(async ({ services }) => {
      const tokens = await services.db.staffLogin.findMany({
        where: { script: { not: null } },
        include: { staff: true },
        orderBy: { expiresAt: 'asc' },
      });
      for (const { id, expiresAt, staff, script } of tokens)
        console.log([id, isoDay(expiresAt), staff.email, script].join('  '));
    }),
  );

staffCommand
  .command('revoke-token')
  .description('end a script’s token at once')
  .argument('<id>', 'from list-tokens')
  .action((id: string) =>
    withSite(({ services }) =>
      services.db.$transaction(async (tx) => {
        const tokens = await tx.staffLogin.findMany({ include: { staff: true } });
        const token = tokens.find((candidate) => candidate.id === id);
        if (!token?.script) throw new Error(`There is no token ${id}. See: staff list-tokens`);
        await tx.staffLogin.delete({ where: { id } });
        const entry = { action: 'revoke a token', subject: token.staff.email };
        await audit(services, tx, { ...byCommandLine(token.script), ...entry });
        console.log(`The token "${token.script}" is revoked.`);
      }),
    ),
  );
