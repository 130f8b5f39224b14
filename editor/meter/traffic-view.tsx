// What each player of an online preview costs the network.
import type { ReactNode } from 'react';
import { useRehearsing } from '../preview/rehearsing.ts';

const COLUMNS = {
  Ping: 'There and back',
  'Up/s': 'Bytes sent in a second, without the headers that a real network adds',
  'Down/s': 'Bytes received in a second, without the headers that a real network adds',
  'Rolled back/s': 'Ticks that were run again in a second, because an input came late',
  Repairs: "How often this player's game has differed from the server's",
};

function inBytes(bytes: number): string {
  return `${Math.round(bytes).toLocaleString('en')} B`;
}

export function TrafficView(): ReactNode {
  const all = useRehearsing(({ traffic }) => traffic);
  if (!all.some(Boolean)) return null;
  return (
    <table className="traffic" aria-label="Network traffic">
      <thead>
        <tr>
          <th>Player</th>
          {Object.entries(COLUMNS).map(([name, hint]) => (
            <th key={name} title={hint}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {all.map(
          (traffic, n) =>
            traffic && (
              <tr key={n}>
                <th scope="row">{n + 1}</th>
                <td>{traffic.status === 'online' ? `${traffic.ping} ms` : traffic.status}</td>
                <td>{inBytes(traffic.sent)}</td>
                <td>{inBytes(traffic.received)}</td>
                <td>{Math.round(traffic.rolledBack)}</td>
                <td>{traffic.repairs}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
