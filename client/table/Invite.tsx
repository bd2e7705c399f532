import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { ServerInfo, Visibility } from '../../common/wire.ts';
import { callApi } from '../api.ts';
import { BASE_URL } from '../paths.ts';
import { text } from './strings.ts';

const OWN_ADDRESS = BASE_URL.replace(/\/$/, '');
const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** A host who plays on `localhost` must hand out an address that a friend can reach. */
function useSiteAddress(): string {
  const [address, setAddress] = useState(OWN_ADDRESS);
  useEffect(() => {
    callApi<ServerInfo>('server').then(
      ({ publicUrl, lanUrl }) => setAddress(publicUrl ?? ((IS_LOOPBACK && lanUrl) || OWN_ADDRESS)),
      () => setAddress(OWN_ADDRESS),
    );
  }, []);
  return address;
}

function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 2 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text().inviteQr}>
      <path d={squares.join('')} />
    </svg>
  );
}

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    input.select();
    const isCopied = document.execCommand('copy');
    if (isCopied) input.blur();
    return isCopied;
  }
}

export function Invite({ code, visibility }: { code: string; visibility: Visibility }): VNode {
  const link = `${useSiteAddress()}/t/${code}`;
  const input = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState<'copy' | 'copied' | 'copyByHand'>('copy');

  async function copy(): Promise<void> {
    if (input.current) setLabel((await copyFrom(input.current)) ? 'copied' : 'copyByHand');
  }

  return (
    <div class="invite">
      <QrCode link={link} />
      <div>
        <strong class="invite-code">{code}</strong>
        <small class="quiet">{text()[visibility]}</small>
      </div>
      <div class="field-row">
        <input ref={input} readOnly value={link} aria-label={text().inviteLink} />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {text()[label]}
        </button>
      </div>
    </div>
  );
}
