import { presets, type Catalogue, type RuleValue } from 'werewolves-engine';
import { Chip, ChipRow, Switch } from '../parts/controls.js';
import { useWords } from '../text/words.js';
import type { SetupForm, SetupFormProps } from './setup-form.js';
import { usePreset } from './use-preset.js';

interface RuleProps {
  rule: Catalogue['houseRules'][number];
  value: RuleValue;
  onChange: (value: RuleValue) => void;
}

function Rule({ rule: { name, description, values }, value, onChange }: RuleProps) {
  if (typeof value === 'boolean')
    return <Switch name={name} hint={description} isOn={value} onChange={onChange} />;
  return (
    <ChipRow name={name} hint={description}>
      {values.map((option) => (
        <Chip key={option.label} isOn={option.value === value} onClick={() => onChange(option.value)}>
          {option.label}
        </Chip>
      ))}
    </ChipRow>
  );
}

export function RulesStep({ form: { rules }, onChange }: SetupFormProps) {
  const { text, catalogue } = useWords();
  const follows = (preferred: SetupForm['rules']) =>
    catalogue.houseRules.every(
      (rule) => (rules[rule.id] ?? rule.default) === (preferred[rule.id] ?? rule.default),
    );
  const [take, sheet] = usePreset('rules', !follows({}) && !follows(presets.rulebook), onChange);
  const preset = (name: string, preferred: SetupForm['rules']) => (
    <Chip isOn={follows(preferred)} onClick={() => take({ rules: preferred })}>
      {name}
    </Chip>
  );
  return (
    <>
      <h2>{text.rules.heading}</h2>
      <p className="hint">{text.rules.hint}</p>
      <div className="chips">
        {preset(text.rules.defaults, {})}
        {preset(text.rules.rulebook, presets.rulebook)}
      </div>
      <ul className="rows">
        {catalogue.houseRules.map((rule) => (
          <li key={rule.id}>
            <Rule
              rule={rule}
              value={rules[rule.id] ?? rule.default}
              onChange={(value) => onChange({ rules: { ...rules, [rule.id]: value } })}
            />
          </li>
        ))}
      </ul>
      {sheet}
    </>
  );
}
