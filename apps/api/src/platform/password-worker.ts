import { compareSync, hashSync } from 'bcryptjs';

const COST = 10;

export interface PasswordTask {
  password: string;
  /** With a hash, the task compares. Without one, it hashes. */
  hash?: string;
}

export default function work({ password, hash }: PasswordTask): string | boolean {
  return hash === undefined ? hashSync(password, COST) : compareSync(password, hash);
}
