import { openApi } from './api.ts';
import { signed } from './session.ts';

/** Longer than a server leaves a stream silent. */
const SILENCE_MS = 35_000;

/**
 * Reads a stream of server-sent JSON until it ends, fails or falls silent. `EventSource` cannot
 * send a token.
 */
export async function readEvents<Event>(
  route: string,
  stopped: AbortSignal,
  onEvent: (event: Event) => void,
): Promise<void> {
  const reading = new AbortController();
  const abort = (): void => reading.abort();
  let silence = setTimeout(abort, SILENCE_MS);
  stopped.addEventListener('abort', abort, { signal: reading.signal });
  try {
    const { body } = await openApi(route, signed({ signal: reading.signal }));
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let pending = '';
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(abort, SILENCE_MS);
      const events = (pending + chunk.value).split('\n\n');
      pending = events.pop() ?? '';
      for (const event of events)
        if (event.startsWith('data: ')) onEvent(JSON.parse(event.slice('data: '.length)));
    }
  } finally {
    clearTimeout(silence);
    abort();
  }
}
