import { Refusal } from '../common/refusals.ts';
import { BASE_URL } from './paths.ts';
import { UNREACHABLE } from './refusals.ts';

const TIMEOUT_MS = 10_000;

export interface Call {
  method?: 'GET' | 'POST' | 'PATCH';
  body?: object;
  token?: string;
}

/** Calls a route under `/api/`. Every failure is a `Refusal`. */
export async function callApi<Reply>(
  route: string,
  { method, body, token }: Call = {},
): Promise<Reply> {
  const headers = new Headers();
  if (body) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  try {
    const response = await fetch(`${BASE_URL}api/${route}`, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const reply = await response.json();
    if (!response.ok) throw new Refusal(reply.code ? reply : UNREACHABLE);
    return reply;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(UNREACHABLE);
  }
}
