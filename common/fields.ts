// Declares the fields of a table's public state. One declaration gives a view's type, its Colyseus
// schema, and the conversions between a view and the JSON that a client reads.

type ScalarType = 'boolean' | 'string' | 'int8' | 'int16' | 'uint8' | 'uint16' | 'uint32';

/** `Value` is the field's type in a view, and `Wire` its type in the state that a client reads. */
export type Field<Value = unknown, Wire = Value> = (
  | { kind: 'scalar'; type: ScalarType; empty: unknown }
  | { kind: 'json' }
  | { kind: 'list'; of: Field }
  | { kind: 'object' | 'byId' | 'perSeat'; fields: Fields }
) & { /** Only for the type checker. */ types?: [Value, Wire] };

export type Fields = Record<string, Field>;
export type Values = Record<string, unknown>;

type PerSeat = { kind: 'perSeat' };
type TypesOf<F extends Field> = NonNullable<F['types']>;
type PerSeatName<F extends Fields> = { [N in keyof F]: F[N] extends PerSeat ? N : never }[keyof F];

export type ViewOf<F extends Fields> = { [N in keyof F]: TypesOf<F[N]>[0] };
/** The fields that are not per seat, as a client reads them. */
export type WireOf<F extends Fields> = {
  [N in Exclude<keyof F, PerSeatName<F>>]: TypesOf<F[N]>[1];
};
/** What a view adds to each of the state's `players`. */
export type SeatWireOf<F extends Fields> = [PerSeatName<F>] extends [never]
  ? unknown
  : TypesOf<F[PerSeatName<F>]>[1];

const number = (type: ScalarType): Field<number> => ({ kind: 'scalar', type, empty: 0 });

export const int8 = number('int8');
export const int16 = number('int16');
export const uint8 = number('uint8');
export const uint16 = number('uint16');
export const uint32 = number('uint32');
/** A seat's number, or -1 for none. */
export const seatOrNone: Field<number> = { kind: 'scalar', type: 'int8', empty: -1 };
export const boolean: Field<boolean> = { kind: 'scalar', type: 'boolean', empty: false };

export function string<T extends string = string>(): Field<T> {
  return { kind: 'scalar', type: 'string', empty: '' };
}

/** A value that is sent whole, as JSON text, whenever it is replaced. Null is sent as an empty string. */
export function json<T extends object | null>(): Field<T, string> {
  return { kind: 'json' };
}

export function list<Value, Wire>(of: Field<Value, Wire>): Field<Value[], Wire[]> {
  return { kind: 'list', of };
}

/** For the entries of a list. */
export function object<F extends Fields>(fields: F): Field<ViewOf<F>, WireOf<F>> {
  return { kind: 'object', fields };
}

/** A list that is sent as a map by `id`, so that removing one entry does not resend the others. */
export function byId<F extends Fields & { id: Field<number> }>(
  fields: F,
): Field<ViewOf<F>[], Record<string, WireOf<F>>> {
  return { kind: 'byId', fields };
}

/** A list with an entry for each seat. Its fields are sent as part of the state's `players`. */
export function perSeat<F extends Fields>(fields: F): Field<ViewOf<F>[], WireOf<F>> & PerSeat {
  return { kind: 'perSeat', fields };
}

function mapFields(fields: Fields, convert: (field: Field, name: string) => unknown): Values {
  const values: Values = {};
  for (const name in fields) values[name] = convert(fields[name] as Field, name);
  return values;
}

/** Each field at zero, false, null or empty. */
export function emptyView(fields: Fields, seats: number): Values {
  return mapFields(fields, (field) => {
    if (field.kind === 'scalar') return field.empty;
    if (field.kind === 'json') return null;
    return field.kind === 'perSeat' ? Array(seats).fill(emptyView(field.fields, 0)) : [];
  });
}

const jsonTexts = new WeakMap<object, string>();

/** Caches the JSON of each object, since a replay has the same setup in thousands of frames. */
function jsonOf(value: object): string {
  const text = jsonTexts.get(value) ?? JSON.stringify(value);
  jsonTexts.set(value, text);
  return text;
}

function convertFields(
  fields: Fields,
  values: object,
  fromJson: (value: object | null) => unknown,
): Values {
  const convert = (field: Field, value: unknown): unknown => {
    if (field.kind === 'scalar') return value;
    if (field.kind === 'json') return fromJson(value as object | null);
    if (field.kind === 'list') return (value as unknown[]).map((entry) => convert(field.of, entry));
    if (field.kind === 'object') return convertFields(field.fields, value as object, fromJson);
    const entries = (value as Values[]).map((one) => convertFields(field.fields, one, fromJson));
    if (field.kind === 'perSeat') return entries;
    return Object.fromEntries(entries.map((entry) => [entry.id, entry]));
  };
  return mapFields(fields, (field, name) => convert(field, (values as Values)[name]));
}

/** The values as a client of the Colyseus SDK reads them. */
export function toWire(fields: Fields, values: object): Values {
  return convertFields(fields, values, (value) => (value === null ? '' : jsonOf(value)));
}

/** The same for the JSON socket, which needs no JSON inside strings. */
export function toPlainJson(fields: Fields, values: object): Values {
  return convertFields(fields, values, (value) => value);
}

/** Reads a view out of one table's states, be they plain JSON or the SDK's live objects. */
export class ViewReader<F extends Fields = Fields> {
  /** Parsed JSON fields, so that a field keeps the same object until its text changes. */
  private readonly parsed = new Map<Field, { text: string; value: unknown }>();

  constructor(private readonly fields: F) {}

  read(state: object): ViewOf<F> {
    return this.readObject(this.fields, state as Values) as ViewOf<F>;
  }

  private readObject(fields: Fields, wire: Values): Values {
    return mapFields(fields, (field, name) =>
      this.readField(field, wire[field.kind === 'perSeat' ? 'players' : name]),
    );
  }

  private readField(field: Field, wire: unknown): unknown {
    if (field.kind === 'scalar') return wire;
    if (field.kind === 'json') return this.parse(field, wire as string);
    if (field.kind === 'object') return this.readObject(field.fields, wire as Values);
    const collection = wire as Partial<Map<string, Values>>;
    const entries = [...(collection.values?.() ?? Object.values(collection))] as Values[];
    return entries.map((entry) =>
      field.kind === 'list'
        ? this.readField(field.of, entry)
        : this.readObject(field.fields, entry),
    );
  }

  private parse(field: Field, text: string): unknown {
    let known = this.parsed.get(field);
    if (known?.text !== text) known = { text, value: text ? JSON.parse(text) : null };
    this.parsed.set(field, known);
    return known.value;
  }
}
