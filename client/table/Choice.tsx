import type { VNode } from 'preact';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  describe(option: Value): string;
  /** Resolves with whether the server has accepted it. */
  onChoose(option: Value): Promise<boolean>;
}

/** A control for a table's setting. It reverts if the server does not accept the choice. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const { label, value, options, describe, onChoose } = props;
  async function choose(select: HTMLSelectElement): Promise<void> {
    if (!(await onChoose(options[select.selectedIndex] as Value))) select.value = String(value);
  }
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => choose(currentTarget)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {describe(option)}
        </option>
      ))}
    </select>
  );
}
