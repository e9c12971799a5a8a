import { isDuplicate, Prisma } from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import type { Handler } from '../../platform/http/handler';
import { checkName, nameKeyOf } from './names';
import { checkNickname } from './nicknames';
import { isChild, NAME_TAKEN, NOT_FOR_CHILDREN, toProfile } from './players';

export const editProfile: Handler<'user/edit_profile'> = async (request, { db, player }) => {
  const { user_name: name = player.name, phone_number: phone, address } = request;
  if (isChild(player) && (phone || address)) throw refusal(NOT_FOR_CHILDREN);
  if (name !== player.name) {
    checkName(name);
    if (isChild(player)) checkNickname(name);
  }
  const data = {
    name,
    nameKey: nameKeyOf(name),
    phone: phone === undefined ? Prisma.skip : phone,
    address: address === undefined ? Prisma.skip : address,
  };
  try {
    return toProfile(await db.player.update({ where: { id: player.id }, data }));
  } catch (error) {
    throw isDuplicate(error) ? refusal(NAME_TAKEN) : error;
  }
};
