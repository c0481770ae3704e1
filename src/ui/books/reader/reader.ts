export function openReader(_book?: unknown, _hero?: unknown): Promise<void> {
  return Promise.reject(new Error("This window is not built yet."));
}
