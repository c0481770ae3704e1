export const SYSTEM_ID = "shattered-worlds";

/** Relative, so that it also resolves on a server with a route prefix. */
const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

export const iconPath = (name: string): string => systemPath(`icons/${name}.svg`);

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);
