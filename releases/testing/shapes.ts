// Values, formats and schemas, as one line for each field.
import { Metadata } from '@colyseus/schema';
import * as z from 'zod/mini';

/** Each field of a JSON value, with the kind of what it holds. */
export function shapeOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((entry) => shapeOf(entry, `${path}[]`));
  if (value === null) return [`${path}: null`];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([name, entry]) => shapeOf(entry, `${path}.${name}`));
}

/** The payload of the first such message that a visitor was sent. */
export function messageOf(visitor, name) {
  const { type: _type, ...payload } = visitor.received(name)[0];
  return shapeOf(payload, `message ${name}`);
}

function linesOf({ type, properties = {}, required = [], items, ...schema }, path) {
  if (type === 'array') return linesOf(items, `${path}[]`);
  if (type !== 'object') {
    const choices = schema.enum ?? ('const' in schema ? [schema.const] : []);
    return [`${path}: ${type}`, ...choices.map((choice) => `${path} takes ${choice}`)];
  }
  const fields = Object.entries(properties).flatMap(([name, field]) =>
    linesOf(field, `${path}.${name}`),
  );
  return [`${path} requires (${required.toSorted()})`, ...fields];
}

/** The required fields are one line, so that a new one is a change, and an optional one is not. */
export function inputOf(format, path) {
  return linesOf(z.toJSONSchema(format, { io: 'input' }), path);
}

export function fieldsOf(Kind, path) {
  return Object.entries(Metadata.getFields(Kind)).flatMap(([name, type]) => {
    const [collection, held] = typeof type === 'object' ? Object.entries(type)[0] : ['', type];
    const field = `${path}.${name}${{ '': '', array: '[]', map: '{}' }[collection]}`;
    return typeof held === 'string' ? `${field}: ${held}` : fieldsOf(held, field);
  });
}
