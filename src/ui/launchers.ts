export function registerLaunchers(): void {}
