/** Runs every `*.bench.ts` here, or those that are named: `npm run bench -- start ranks`. */
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import type { Benchmark, Figure } from './figures';

const ENDING = '.bench.ts';

const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function describe({ measure, value, unit, baseline, target }: Figure): string {
  const lines = [`  ${measure}: ${number.format(value)} ${unit}`];
  if (baseline) {
    const ratio = number.format(value / baseline.value);
    lines.push(`${ratio} × ${baseline.name} (${number.format(baseline.value)} ${unit})`);
  }
  if (target) lines.push(`target ${target.text}: ${target.met ? 'met' : 'MISSED'}`);
  return lines.join('\n      ');
}

const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${available.join(', ')}`);
  process.exit(1);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0]?.toFixed(1)}`);
for (const name of wanted.length > 0 ? wanted : available) {
  console.log(`\n${name}`);
  const { default: benchmark }: { default: Benchmark } = await import(`./${name}${ENDING}`);
  for await (const figure of await benchmark()) {
    console.log(describe(figure));
    if (figure.target?.met === false) process.exitCode = 1;
  }
}
