export const SYSTEM_ID = "old-school-psionics";

/** Stamped on every actor, item and card. Raise it with each migration. */
export const FORMAT_VERSION = 1;

/** Whether a later release wrote this actor's, item's or card's data. */
export const isNewer = ({ version }: { readonly version: number }): boolean => version > FORMAT_VERSION;

/** The build ships each icon named in a call to this function, so give it a literal. */
export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

/** The build checks that each template named in a call to this function exists. */
export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;
