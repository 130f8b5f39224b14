// The projects that can be opened, as the local server lists them for the editor.

export interface Listing {
  /** The folder in which new projects are made. */
  readonly home: string;
  readonly projects: readonly { readonly id: string; readonly title: string; readonly folder: string }[];
  /** The id of the project that the command line named. */
  readonly opened?: string;
  readonly templates: readonly string[];
}
