/** Excel would run a text that starts like a formula. It also needs `bom` on the first row, to read UTF-8. */
export const CSV_OPTIONS = { escape_formulas: true, record_delimiter: 'windows' } as const;
