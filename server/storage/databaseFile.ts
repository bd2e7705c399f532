/** The file in the `--data` folder. It is named here so that the command line need not load SQLite. */
export const DATABASE_FILE = 'chambers.db';
