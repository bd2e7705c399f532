import './invite.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Visibility } from '../../common/wire.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { useSiteAddress } from '../useSiteAddress.ts';
import { text } from './strings.ts';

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

export function InviteLink({ code }: { code: string }): VNode {
  const link = `${useSiteAddress()}/t/${code}`;
  return <CopyField value={link} label={text().inviteLink} action={text().copy} />;
}

export function Invite({ code, visibility }: { code: string; visibility: Visibility }): VNode {
  const link = `${useSiteAddress()}/t/${code}`;
  return (
    <div class="invite">
      <QrCode link={link} />
      <div>
        <strong class="invite-code" translate={false}>
          {code}
        </strong>
        <small class="quiet">{text()[visibility]}</small>
      </div>
      <CopyField value={link} label={text().inviteLink} action={text().copy} />
    </div>
  );
}
