import { InvalidArgumentError } from 'commander';

/** A parser for commander that takes a whole number from min to max. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A parser for commander that gathers a repeated NAME=VALUE option. */
export function namedValues(text: string, earlier: Record<string, string>): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError('It must have the form NAME=VALUE.');
  return { ...earlier, [name]: value };
}
