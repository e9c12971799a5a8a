import * as z from 'zod';
import { literally, type Prisma } from '../../../platform/database/client';
import { nameKeyOf } from './names';

/** By id, by a whole address, or by the beginning of a name. */
export function playersMatching(query: string): Prisma.PlayerWhereInput {
  if (query === '') return {};
  if (z.guid().safeParse(query).success) return { id: query };
  const email = query.toLowerCase();
  if (email.includes('@')) return { OR: [{ email }, { parentEmail: email }] };
  return { nameKey: { startsWith: literally(nameKeyOf(query)) } };
}
