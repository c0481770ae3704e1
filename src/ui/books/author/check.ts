export function openCheck(_book?: unknown): Promise<void> {
  return Promise.reject(new Error("This window is not built yet."));
}
