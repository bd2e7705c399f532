/** Something that went wrong for a bot. Failures are counted by their kind. */
export class Failure extends Error {
  constructor(
    readonly kind: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Problem {
  kind: string;
  message: string;
}

interface Thrown {
  kind?: string;
  message?: string;
  /** The SDK's rejection of a request. */
  reason?: { code: string; message: string };
  /** The system error behind a failed `fetch`. */
  cause?: { code?: string; message?: string };
}

export function problemOf(error: unknown): Problem {
  const { kind, reason, cause, message = '' } = error as Thrown;
  if (kind) return { kind, message };
  if (reason) return { kind: reason.code, message: reason.message };
  if (cause) return { kind: cause.code ?? 'unreachable', message: cause.message ?? message };
  return { kind: /timed out|timeout/.test(message) ? 'timeout' : 'unexpected', message };
}

/** This timeout is far above any latency that a player would bear. */
export const TIMEOUT_MS = 10_000;

export async function withTimeout<T>(work: Promise<T>, awaited: string): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(
      () => reject(new Failure('timeout', `${awaited} took over ${TIMEOUT_MS / 1000} s.`)),
      TIMEOUT_MS,
    );
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
