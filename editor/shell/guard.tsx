// Keeps a panel that fails from taking the rest of the editor, and its undo history, with it.
import { Component, type ReactNode } from 'react';
import { reasonOf } from '../../runtime/log.ts';

interface GuardProps {
  readonly children: ReactNode;
  /** For what has no place of its own in which to say so. This must take away what failed. */
  readonly onFailure?: (reason: string) => void;
}

export class Guard extends Component<GuardProps, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: reasonOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    if (!this.props.onFailure) return;
    this.props.onFailure(reasonOf(error));
    this.setState({ failure: undefined });
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    if (this.props.onFailure) return null;
    return (
      <div className="nothing-here stack" role="alert">
        <p className="failed">This panel has failed: {this.state.failure}</p>
        <p>Your project is still being saved. If an edit led to this, undo it.</p>
        <button type="button" onClick={() => this.setState({ failure: undefined })}>
          Try again
        </button>
      </div>
    );
  }
}
