export function openWelcome(): Promise<void> {
  return Promise.reject(new Error("This window is not built yet."));
}
