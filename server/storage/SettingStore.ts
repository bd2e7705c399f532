import { randomBytes } from 'node:crypto';
import type { Attempt } from './schema.ts';

/** Single values that all servers of a database share. */
export class SettingStore {
  constructor(private readonly attempt: Attempt) {}

  async read(name: string): Promise<string | undefined> {
    const row = await this.attempt((db) =>
      db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst(),
    );
    return row?.value;
  }

  async write(name: string, value: string): Promise<void> {
    await this.attempt((db) =>
      db
        .insertInto('settings')
        .values({ name, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute(),
    );
  }

  /** The secret that signs tokens. It is generated and stored at the first start. */
  async tokenSecret(): Promise<Buffer> {
    const name = 'token_secret';
    await this.attempt((db) =>
      db
        .insertInto('settings')
        .values({ name, value: randomBytes(32).toString('hex') })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return Buffer.from((await this.read(name)) as string, 'hex');
  }
}
