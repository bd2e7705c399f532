import { availableParallelism, cpus, totalmem, type } from 'node:os';

export function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()}, Node ${process.versions.node}`;
}
