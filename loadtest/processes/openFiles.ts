import { Failure } from '../Failure.ts';

/** File descriptors kept for a process's own files and its HTTP connections. */
const SPARE_FILES = 150;

interface Report {
  userLimits?: { open_files: { soft: number | 'unlimited' } };
}

// Read once and early, because a report looks up the address of every open socket.
const limit = (process.report.getReport() as Report).userLimits?.open_files.soft;

/** The processes that this one starts inherit its limit. */
export function checkOpenFiles(sockets: number): void {
  const needed = sockets + SPARE_FILES;
  if (typeof limit !== 'number' || needed <= limit) return;
  throw new Failure(
    'open_files',
    `One process would hold ${sockets} sockets and need ${needed} file descriptors, but may open only ${limit}.`,
  );
}
