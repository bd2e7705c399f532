import { Refusal } from '../common/refusals.ts';
import { PAGE_HEADER, TOKEN_HEADER } from '../common/wire.ts';
import { BASE_URL } from './paths.ts';
import { isUnanswered, UNREACHABLE } from './refusals.ts';

const TIMEOUT_MS = 10_000;
/** For passwords, which a whole class may send at once. */
export const PATIENT_MS = 90_000;

export interface Call {
  method?: 'GET' | 'POST' | 'PATCH' | 'PUT' | 'DELETE';
  body?: object;
  /** `api`, unless given. */
  under?: string;
  token?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  onResponse?(response: Response): void;
}

async function refusingFailures<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(UNREACHABLE);
  }
}

/** Resolves as soon as a route under `/api/` starts a good answer. Every failure is a `Refusal`. */
export function openApi(
  route: string,
  { method, body, token, signal, onResponse, under = 'api' }: Call,
): Promise<Response> {
  const headers = new Headers({ [PAGE_HEADER]: '1' });
  if (body) headers.set('Content-Type', 'application/json');
  if (token) headers.set(TOKEN_HEADER, token);
  return refusingFailures(async () => {
    const request = {
      method: method ?? (body ? 'POST' : 'GET'),
      headers,
      body: JSON.stringify(body),
      signal,
    };
    const response = await fetch(`${BASE_URL}${under}/${route}`, request);
    onResponse?.(response);
    if (response.ok) return response;
    const reason = await response.json();
    throw new Refusal(reason.code ? reason : UNREACHABLE);
  });
}

/** For a call that is safe to repeat. If its answer is lost, the repeat tells what happened. */
export function againIfUnanswered<Reply>(call: () => Promise<Reply>): Promise<Reply> {
  return call().catch((error) => (isUnanswered(error) ? call() : Promise.reject(error)));
}

export async function callApi<Reply>(route: string, call: Call = {}): Promise<Reply> {
  const giveUp = new AbortController();
  const abort = (): void => giveUp.abort();
  const timer = setTimeout(abort, call.timeoutMs ?? TIMEOUT_MS);
  call.signal?.addEventListener('abort', abort);
  try {
    return await refusingFailures(async () =>
      (await openApi(route, { ...call, signal: giveUp.signal })).json(),
    );
  } finally {
    clearTimeout(timer);
    call.signal?.removeEventListener('abort', abort);
  }
}
