import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

type Props = ComponentProps<'button'> & { icon: LucideIcon; label: string };

export const IconButton = ({ icon: Icon, label, ...props }: Props) => (
  <button type="button" className="icon" aria-label={label} title={label} {...props}>
    <Icon size={17} aria-hidden />
  </button>
);
