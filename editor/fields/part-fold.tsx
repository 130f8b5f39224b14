// The settings of one part, folded away under its name.
import type { ReactNode } from 'react';

interface Props {
  readonly name: string;
  /** One of its settings is overridden. */
  readonly isChanged: boolean;
  readonly isOpen?: boolean;
  /** Goes beside its name. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

export function PartFold({ name, isChanged, isOpen, action, children }: Props): ReactNode {
  return (
    <details open={isOpen}>
      <summary>
        {name} {isChanged && <span className="passed">changed</span>}
        {action}
      </summary>
      {children}
    </details>
  );
}
