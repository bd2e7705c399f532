// Builds a Colyseus schema from declared fields, and copies new values into an instance of it.
import { type Schema, schema, t } from '@colyseus/schema';
import type { Field, Fields, Values } from '../../common/fields.ts';

type SchemaClass = new () => Schema & Values;

const classes = new WeakMap<Fields, SchemaClass>();

function typeOf(field: Field, name: string): unknown {
  if (field.kind === 'scalar') return t[field.type]().default(field.empty as never);
  if (field.kind === 'json') return t.string().default('');
  if (field.kind !== 'list') return t.map(schemaOf(field.fields, name) as never);
  const { of } = field;
  return t.array(
    (of.kind === 'object' ? schemaOf(of.fields, name) : 'type' in of && of.type) as never,
  );
}

export function schemaOf(fields: Fields, name: string): SchemaClass {
  const known = classes.get(fields);
  if (known) return known;
  const types = Object.entries(fields).map(([key, field]) => [
    key,
    typeOf(field, `${name}.${key}`),
  ]);
  const made = schema(Object.fromEntries(types), name) as unknown as SchemaClass;
  classes.set(fields, made);
  return made;
}

function newEntry(fields: Fields, values: Values): Values {
  const entry = new (classes.get(fields) as SchemaClass)();
  copyFields(fields, entry, values);
  return entry;
}

function copyList(of: Field, target: unknown[], next: unknown[], shown: unknown[] = []): void {
  for (let length = shown.length; length > next.length; length--) target.pop();
  next.forEach((value, at) => {
    if (at >= shown.length)
      target.push(of.kind === 'object' ? newEntry(of.fields, value as Values) : value);
    else if (value === shown[at]) return;
    else if (of.kind !== 'object') target[at] = value;
    else copyFields(of.fields, target[at] as Values, value as Values, shown[at] as Values);
  });
}

/** The table's own fields have given `players` its entries. */
function copySeats(fields: Fields, players: Values[], next: Values[], shown: Values[]): void {
  for (const [seat, values] of next.entries())
    if (values !== shown[seat]) copyFields(fields, players[seat] as Values, values, shown[seat]);
}

function copyById(
  fields: Fields,
  target: Map<string, Values>,
  next: Values[],
  shown: Values[] = [],
): void {
  const gone = new Map(shown.map((entry) => [entry.id, entry]));
  for (const entry of next) {
    const earlier = gone.get(entry.id);
    gone.delete(entry.id);
    if (earlier) copyFields(fields, target.get(String(entry.id)) as Values, entry, earlier);
    else target.set(String(entry.id), newEntry(fields, entry));
  }
  for (const id of gone.keys()) target.delete(String(id));
}

/**
 * Writes the values that differ from `shown`, which `target` holds now. Values never change in place,
 * and comparing them is much cheaper than reading a schema, whose lists are proxies.
 */
export function copyFields(fields: Fields, target: Values, next: Values, shown?: Values): void {
  for (const name in fields) {
    const value = next[name];
    const earlier = shown?.[name];
    if (value === earlier) continue;
    const field = fields[name] as Field;
    if (field.kind === 'scalar') target[name] = value;
    else if (field.kind === 'json') target[name] = value === null ? '' : JSON.stringify(value);
    else if (field.kind === 'list')
      copyList(field.of, target[name] as never, value as never, earlier as never);
    else if (field.kind === 'perSeat')
      copySeats(field.fields, target.players as never, value as never, earlier as never);
    else copyById(field.fields, target[name] as never, value as never, earlier as never);
  }
}
