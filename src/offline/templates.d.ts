declare module "offline:template" {
  /** `templates/offline/player.hbs`, which the build compiles with its partials so that the page needs no `eval`. */
  export const render: (context: object, localize: (key: string) => string) => string;
}
