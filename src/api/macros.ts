export function useItem(_uuid: unknown): Promise<void> {
  return Promise.reject(new Error("This window is not built yet."));
}
