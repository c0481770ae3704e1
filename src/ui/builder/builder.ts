export function openBuilder(_hero?: unknown): Promise<void> {
  return Promise.reject(new Error("This window is not built yet."));
}
