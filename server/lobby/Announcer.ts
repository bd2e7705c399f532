import { randomUUID } from 'node:crypto';
import type { Announcement } from '../../common/wire.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { SettingStore } from '../storage/SettingStore.ts';

const SETTING = 'announcement';

/** The host's announcement. It stands, through restarts too, until they take it down. */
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

  /** Catches up with what was announced while this server could not hear it. */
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
