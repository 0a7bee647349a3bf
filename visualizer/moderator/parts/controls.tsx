import { TriangleAlert, X, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useWords } from '../text/words.js';

type ButtonProps = ComponentProps<'button'> & { icon?: LucideIcon };

export function Button({
  icon: Icon,
  look,
  children,
  ...rest
}: ButtonProps & { look?: 'primary' | 'quiet' | 'danger' }) {
  return (
    <button type="button" className="button" data-look={look} {...rest}>
      {Icon && <Icon aria-hidden />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon aria-hidden />
    </button>
  );
}

export function Chip({ isOn, ...rest }: ComponentProps<'button'> & { isOn: boolean }) {
  return <button type="button" className="chip" aria-pressed={isOn} {...rest} />;
}

export function Caption({ name, hint }: { name: ReactNode; hint?: ReactNode }) {
  return (
    <span className="caption">
      <strong>{name}</strong> {hint && <small>{hint}</small>}
    </span>
  );
}

/** A setting whose values are chips. */
export function ChipRow({ name, hint, children }: { name: string; hint: string; children: ReactNode }) {
  return (
    <div className="row stacked" role="group" aria-label={name}>
      <Caption name={name} hint={hint} />
      <div className="chips">{children}</div>
    </div>
  );
}

interface SwitchProps {
  name: string;
  hint: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children?: ReactNode;
}

export function Switch({ name, hint, isOn, onChange, children }: SwitchProps) {
  return (
    <label className="row">
      {children}
      <Caption name={name} hint={hint} />
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

export function Alert({ children, onDismiss }: { children: ReactNode; onDismiss?: () => void }) {
  const { text } = useWords();
  return (
    <div className="alert" role="alert">
      <TriangleAlert aria-hidden />
      <p>{children}</p>
      {onDismiss && <IconButton icon={X} label={text.dismiss} onClick={onDismiss} />}
    </div>
  );
}
