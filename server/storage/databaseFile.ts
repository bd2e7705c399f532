/** In the `--data` folder. The command line reads this name without loading SQLite. */
export const DATABASE_FILE = 'chambers.db';
