import { availableParallelism, cpus, totalmem, type } from 'node:os';

export function count(value: number): string {
  return Math.round(value).toLocaleString('en');
}

export function countOf(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function ms(value: number): string {
  return `${value < 100 ? value.toFixed(1) : count(value)} ms`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()}, Node ${process.versions.node}`;
}
