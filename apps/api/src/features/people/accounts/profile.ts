import {
  given,
  isDuplicate,
  type Player,
  type Transaction,
} from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { queueMail } from '../../../platform/mail/outbox';
import { throttle } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { renamedChildLetter } from './letters';
import { LIMITS } from './limits';
import { checkName, nameKeyOf } from './names';
import { checkNickname } from './nicknames';
import { isChild, lockPlayer, NAME_TAKEN, NOT_FOR_CHILDREN, toProfile } from './players';

/** A child logs in by her name, so her parent is told the new one. */
export async function rename(
  services: Services,
  tx: Transaction,
  id: string,
  name: string,
): Promise<Player> {
  await lockPlayer(tx, id);
  const player = await tx.player.findUniqueOrThrow({ where: { id } });
  if (name === player.name) return player;
  checkName(name);
  const to = player.parentEmail;
  if (to) await queueMail(services, tx, renamedChildLetter(to, player, name));
  return tx.player
    .update({ where: { id }, data: { name, nameKey: nameKeyOf(name) } })
    .catch((error: unknown) => {
      throw isDuplicate(error) ? refusal(NAME_TAKEN) : error;
    });
}

export const editProfile: Handler<'user/edit_profile'> = async (request, context) => {
  const { db, player } = context;
  const { user_name: name, phone_number: phone, address } = request;
  if (isChild(player) && (phone || address)) throw refusal(NOT_FOR_CHILDREN);
  if (isChild(player) && name && name !== player.name) {
    checkNickname(name);
    await throttle(context, LIMITS.nicknamesByChild, player.id);
  }
  return db.$transaction(async (tx) => {
    if (name) await rename(context, tx, player.id, name);
    const data = given({ phone, address });
    return toProfile(await tx.player.update({ where: { id: player.id }, data }));
  });
};
