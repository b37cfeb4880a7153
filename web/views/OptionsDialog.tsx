import type { JSX } from 'preact';
import type { Options } from 'shadowloop';
import { profile, scenario, setOptions } from '../state/scenario.js';
import { Dialog } from '../ui/Dialog.js';
import { words } from '../words/index.js';

const DIRECTIVE = `/* shadowloop {
  "input": [
    { "at": 50, "type": "click",
      "target": "#save" }
  ],
  "routes": {
    "/api/user":
      { "body": "Ada", "latency": 30 }
  }
} */`;

function Choice({
  option,
  label,
  names,
}: {
  option: 'kind' | 'inputPolicy';
  label: string;
  names: Record<string, string>;
}): JSX.Element {
  const [usual] = Object.keys(names);
  return (
    <label>
      {label}
      <select
        value={scenario.value.options[option] ?? usual}
        onChange={({ currentTarget: { value } }) => setOptions({ [option]: value === usual ? undefined : value })}
      >
        {Object.entries(names).map(([value, name]) => (
          <option value={value}>{name}</option>
        ))}
      </select>
    </label>
  );
}

function Amount({
  option,
  usual,
  min,
  max,
}: {
  option: keyof Options & ('frameRate' | 'seed' | 'nodeVersion');
  usual: number;
  min: number;
  max: number;
}): JSX.Element {
  function onChange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.reportValidity()) setOptions({ [option]: field.value ? field.valueAsNumber : undefined });
  }
  return (
    <label>
      {words.value.options[option]}
      <input
        type="number"
        min={min}
        max={max}
        placeholder={String(usual)}
        value={scenario.value.options[option] ?? ''}
        onChange={onChange}
      />
    </label>
  );
}

export function OptionsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const t = words.value.options;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="fields">
        <Choice option="kind" label={t.kind} names={t.kinds} />
        <Choice option="inputPolicy" label={t.inputPolicy} names={t.policies} />
        <Amount option="frameRate" usual={60} min={1} max={1000} />
        <Amount option="seed" usual={1} min={0} max={2 ** 32 - 1} />
        {profile.value === 'node' && <Amount option="nodeVersion" usual={20} min={20} max={99} />}
      </div>
      <p class="aside">{t.directive}</p>
      <pre>{DIRECTIVE}</pre>
    </Dialog>
  );
}
