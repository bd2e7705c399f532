import { randomUUID } from 'node:crypto';
import type { Announcement } from '../../common/wire.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { SettingStore } from '../storage/SettingStore.ts';

const SETTING = 'announcement';

/** The operator's announcement. It stays, also across restarts, until the operator removes it. */
export class Announcer {
  current: Announcement | null = null;

  constructor(
    private readonly settings: SettingStore,
    private readonly cluster: Cluster,
  ) {
    cluster.on('announcement', (announcement) => {
      this.current = announcement;
    });
  }

  /** Loads the stored announcement, in case this server missed a change. */
  async load(): Promise<void> {
    const stored: Announcement | null = JSON.parse((await this.settings.read(SETTING)) ?? 'null');
    if (stored?.id !== this.current?.id) this.cluster.hear('announcement', stored);
  }

  async set(text: string | null): Promise<void> {
    const announcement = text === null ? null : { id: randomUUID(), text };
    await this.settings.write(SETTING, JSON.stringify(announcement));
    this.cluster.tell('announcement', announcement);
  }
}
