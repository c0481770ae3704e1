/** Tries the system in this world, and shows what came of it. `only` picks checks by id. */
export async function selfCheck(options?: { readonly only?: readonly string[] }) {
  return (await import("./window.ts")).selfCheck(options);
}
