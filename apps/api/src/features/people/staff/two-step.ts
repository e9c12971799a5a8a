/** The second step of a sign-in: a code from an authenticator app (TOTP), or a recovery code. */
import { randomBytes } from 'node:crypto';
import type { StaffMember } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { Secret, TOTP } from 'otpauth';
import { HOUR_MS } from '../../../platform/clock';
import type { Config } from '../../../platform/config';
import type { Staff, Transaction } from '../../../platform/database/client';
import { sha256 } from '../../../platform/digest';
import { type Failure, refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { seal, unseal } from '../../../platform/seal';
import { forgive, type Limit, throttle } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { audit, audited, type Attribution, attributionOf } from './audit';

const WRONG_CODES: Limit = { name: 'two-step', most: 10, windowMs: HOUR_MS };
const RECOVERY_CODES = 10;
/** Eighty bits, so that a plain hash is enough to keep one. */
const RECOVERY_BYTES = 10;

export function twoStepOf({ isProduction }: Config, staff: Staff): StaffMember['two_step'] {
  if (staff.codeStep !== null) return 'on';
  return isProduction && staff.role === 'admin' ? 'required' : 'off';
}

/** Apps show a code in two halves, and people copy the gap. */
function bare(code: string): string {
  return code.replaceAll(/[\s-]/g, '').toLowerCase();
}

function newRecoveryCode(): string {
  return randomBytes(RECOVERY_BYTES)
    .toString('hex')
    .replaceAll(/.{5}(?!$)/g, '$&-');
}

function wrongCode(): Failure {
  return refusal('This code is wrong, or has been used. Please try the app’s next one.');
}

async function appOf({ config, design }: Services, { email, codeKey }: Staff): Promise<TOTP> {
  const secret = await unseal<string>(config, 'two-step', codeKey ?? '').catch(() => {
    throw refusal(
      'The app’s key cannot be read, since JWT_SECRET has changed. Use a recovery code.',
    );
  });
  return new TOTP({ issuer: design.current().name, label: email, secret });
}

/** The half-minute that a code belongs to. The one before and the one after allow for a slow clock. */
async function stepOf(services: Services, staff: Staff, code: string): Promise<number> {
  const app = await appOf(services, staff);
  const timestamp = services.clock.now().getTime();
  const drift = app.validate({ token: code, timestamp, window: 1 });
  if (drift === null) throw wrongCode();
  return app.counter({ timestamp }) + drift;
}

/** Of two requests with the same code, only one gets past this. */
async function spend(services: Services, staff: Staff, code: string): Promise<number> {
  const { db } = services;
  if (/^\d{6}$/.test(code)) {
    const codeStep = await stepOf(services, staff, code);
    const where = { id: staff.id, codeStep: { lt: codeStep } };
    return (await db.staff.updateMany({ where, data: { codeStep } })).count;
  }
  return db.$executeRaw`
    UPDATE staff SET recovery_codes = array_remove(recovery_codes, ${sha256(code)})
    WHERE id = ${staff.id} AND ${sha256(code)} = ANY (recovery_codes)`;
}

export async function checkCode(services: Services, staff: Staff, typed: string): Promise<void> {
  await throttle(services, WRONG_CODES, staff.email);
  if ((await spend(services, staff, bare(typed))) === 0) throw wrongCode();
  await forgive(services, WRONG_CODES, staff.email);
}

/** Ends her sign-ins, but for those to be kept. Her scripts' tokens were made on the server, and stay. */
export async function endSignIns(
  tx: Transaction,
  staffId: number,
  keptIds: string[],
): Promise<void> {
  await tx.staffLogin.deleteMany({ where: { staffId, script: null, id: { notIn: keptIds } } });
}

export async function turnTwoStepOff(
  services: Services,
  attribution: Attribution,
  { id, email }: Staff,
  keptLoginIds: string[] = [],
): Promise<void> {
  await services.db.$transaction(async (tx) => {
    const data = { codeKey: null, codeStep: null, recoveryCodes: [] };
    await tx.staff.update({ where: { id }, data });
    await endSignIns(tx, id, keptLoginIds);
    await audit(services, tx, { ...attribution, action: 'turn two-step off', subject: email });
  });
  await forgive(services, WRONG_CODES, email);
}

export const twoStepHandlers = {
  /** A key that an earlier sign-in was shown is never used: that one may have been a stranger's. */
  async 'admin/begin_two_step'(_request, context) {
    const { db, config, staff } = context;
    if (staff.codeStep !== null) throw refusal('Two-step sign-in is already on');
    const codeKey = await seal(config, 'two-step', new Secret().base32);
    const where = { id: staff.id, codeStep: null };
    const app = await appOf(context, await db.staff.update({ where, data: { codeKey } }));
    return { key: app.secret.base32, uri: app.toString() };
  },

  async 'admin/confirm_two_step'({ code }, context) {
    const { staff, staffLoginId } = context;
    if (!staff.codeKey || staff.codeStep !== null) throw refusal('There is no key to confirm');
    const codeStep = await stepOf(context, staff, bare(code));
    const codes = range(RECOVERY_CODES).map(newRecoveryCode);
    const data = { codeStep, recoveryCodes: codes.map((each) => sha256(bare(each))) };
    await audited(context, { action: 'turn two-step on', subject: staff.email }, async (tx) => {
      await tx.staff.update({
        where: { id: staff.id, codeKey: staff.codeKey, codeStep: null },
        data,
      });
      await endSignIns(tx, staff.id, [staffLoginId]);
    });
    return { recovery_codes: codes };
  },

  async 'admin/end_two_step'({ code }, context) {
    const { staff, staffLoginId } = context;
    if (staff.codeStep === null) throw refusal('Two-step sign-in is already off');
    await checkCode(context, staff, code);
    await turnTwoStepOff(context, attributionOf(context), staff, [staffLoginId]);
    return {};
  },
} satisfies Partial<Handlers>;
