// A moment, as a designer would say it.

/** "Today, 14:05:10", "Yesterday, 09:30:00" or "3 Mar 2026, 17:12:45". */
export function timeInWords(time: number): string {
  const [then, today] = [new Date(time), new Date()];
  const daysAgo = [0, 1].find(
    (days) =>
      new Date(today.getFullYear(), today.getMonth(), today.getDate() - days).toDateString() === then.toDateString(),
  );
  const day =
    daysAgo === undefined
      ? then.toLocaleDateString(undefined, { dateStyle: 'medium' })
      : ['Today', 'Yesterday'][daysAgo];
  return `${day}, ${then.toLocaleTimeString(undefined, { timeStyle: 'medium' })}`;
}
