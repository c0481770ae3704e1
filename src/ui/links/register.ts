export function registerLinks(): void {}
