import { randomBytes } from 'node:crypto';
import type { Database } from './schema.ts';

/** Single values that all servers of a database share. */
export class SettingStore {
  constructor(private readonly db: Database) {}

  async read(name: string): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('settings')
      .select('value')
      .where('name', '=', name)
      .executeTakeFirst();
    return row?.value;
  }

  async write(name: string, value: string): Promise<void> {
    await this.db
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }

  /** The secret that signs tokens, in hex. It is generated and stored at the first start. */
  async tokenSecret(): Promise<string> {
    const name = 'token_secret';
    await this.db
      .insertInto('settings')
      .values({ name, value: randomBytes(32).toString('hex') })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.read(name)) as string;
  }
}
