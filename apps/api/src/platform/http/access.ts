/** Who is calling, and whether that is enough for the call. */
import type { Call } from '@playloft/contracts';
import type { FastifyRequest } from 'fastify';
import { t } from '../../messages';
import type { Services } from '../../services';
import { Failure } from '../failure';
import { readToken } from './credentials';
import type { Authenticate, Caller, StaffCaller } from './handler';

export type Callers = Partial<Caller & StaffCaller>;

export async function admitCallers(
  request: FastifyRequest,
  { access = 'player', beforeTwoStep }: Call,
  { services, authenticate }: { services: Services; authenticate: Authenticate },
): Promise<Callers> {
  const isForStaff = access === 'moderator' || access === 'admin';
  const takesStaff = isForStaff || access === 'player-or-admin';
  const staffToken = takesStaff && readToken(request, services.config, 'staff');
  const member = staffToken ? await authenticate.staff(services, staffToken) : undefined;
  const isAdmin = member?.staff.role === 'admin' && !member.lacksTwoStep;
  const onlyAdmins = (): Failure => new Failure(403, 'Only an admin may do this');
  if (isForStaff) {
    if (!member) throw new Failure(401, 'Please sign in as staff to continue');
    if (member.lacksTwoStep && !beforeTwoStep) {
      const scripts = 'A script needs a token from `playloft staff create-token`.';
      throw new Failure(403, `Please set up two-step sign-in in the console first. ${scripts}`);
    }
    if (access === 'admin' && !isAdmin) throw onlyAdmins();
    return member;
  }

  const token = readToken(request, services.config, 'player');
  const caller = token ? await authenticate.player(services, token) : undefined;
  if (isAdmin) return { ...caller, ...member };
  if (caller || access === 'anyone' || access === 'read') return caller ?? {};
  throw member ? onlyAdmins() : new Failure(401, t('Please log in to continue'));
}

export function checkUserId({ player, staff }: Callers, userId: unknown): void {
  if (player && !staff && userId && userId !== player.id) {
    throw new Failure(403, 'This user_id is not yours');
  }
}
