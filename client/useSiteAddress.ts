import { useEffect, useState } from 'preact/hooks';
import type { ServerInfo } from '../common/wire.ts';
import { callApi } from './api.ts';
import { BASE_URL } from './paths.ts';

const OWN_ADDRESS = BASE_URL.replace(/\/$/, '');
const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** The site's address for links to hand out. A friend cannot reach `localhost`. No final slash. */
export function useSiteAddress(): string {
  const [address, setAddress] = useState(OWN_ADDRESS);
  useEffect(() => {
    callApi<ServerInfo>('server').then(
      ({ publicUrl, lanUrl }) => setAddress(publicUrl ?? ((IS_LOOPBACK && lanUrl) || OWN_ADDRESS)),
      () => setAddress(OWN_ADDRESS),
    );
  }, []);
  return address;
}
