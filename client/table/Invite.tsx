import './invite.css';
import type { VNode } from 'preact';
import type { Visibility } from '../../common/wire.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { useSiteAddress } from '../useSiteAddress.ts';
import { text } from './strings.ts';

export function InviteLink({ code }: { code: string }): VNode {
  const link = `${useSiteAddress()}/t/${code}`;
  return <CopyField value={link} label={text().inviteLink} action={text().copy} />;
}

export function Invite({ code, visibility }: { code: string; visibility: Visibility }): VNode {
  const link = `${useSiteAddress()}/t/${code}`;
  return (
    <div class="invite">
      <QrCode link={link} label={text().inviteQr} />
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
