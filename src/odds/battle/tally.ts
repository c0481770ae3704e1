// The mean of a value from 0 to 1 over many battles, with its margin.
const Z = 1.96;

/**
 * Each battle also has its luck, whose true mean is 0. Taking out the part of the value that luck explains (a control
 * variate) reaches the same margin in about half the battles.
 */
export class Tally {
  #count = 0;
  #values = 0;
  #squares = 0;
  #luck = 0;
  #luckSquares = 0;
  #products = 0;

  add(value: number, luck: number): void {
    this.#count++;
    this.#values += value;
    this.#squares += value * value;
    this.#luck += luck;
    this.#luckSquares += luck * luck;
    this.#products += value * luck;
  }

  /** The truth is within `margin` of `mean`, 19 times in 20. */
  read(): { mean: number; margin: number } {
    const count = this.#count;
    const together = this.#products - (this.#values * this.#luck) / count;
    const spread = this.#luckSquares - this.#luck ** 2 / count;
    const slope = spread > 0 ? together / spread : 0;
    // Agresti and Coull's two wins and two losses more, so that the margin is not 0 when all battles end alike.
    const padded = count + 4;
    const unexplained = this.#squares + 2 - (this.#values + 2) ** 2 / padded - slope * together;
    return {
      mean: Math.min(1, Math.max(0, (this.#values - slope * this.#luck) / count)),
      margin: (Z * Math.sqrt(unexplained)) / padded,
    };
  }
}
