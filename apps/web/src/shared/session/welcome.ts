/** The step that a new player has reached, kept so that a reload loses none. */
import { readText, remove, writeText } from '../device/storage';

export type WelcomeStep = 'avatar' | 'referral';

const keyOf = (userId: string): string => `welcome:${userId}`;

export function welcomeStepOf(userId: string | undefined): WelcomeStep | undefined {
  const step = userId && readText(keyOf(userId));
  return step === 'avatar' || step === 'referral' ? step : undefined;
}

export function keepWelcomeStep(userId: string, step: WelcomeStep): void {
  writeText(keyOf(userId), step);
}

export function finishWelcome(userId: string): void {
  remove(keyOf(userId));
}
