// The addresses of the editor's two screens.

/** A token is still in the address only where the browser will not keep it. */
function addressWith(query: string): string {
  const token = new URLSearchParams(location.search).get('token');
  return `?${query}${token === null ? '' : `&${new URLSearchParams({ token })}`}`;
}

export function homeAddress(): string {
  return addressWith('projects');
}

export function addressOf(id: string): string {
  return addressWith(String(new URLSearchParams({ project: id })));
}

/** It opens with the guide to a first game. */
export function guidedAddressOf(id: string): string {
  return `${addressOf(id)}&guide`;
}
