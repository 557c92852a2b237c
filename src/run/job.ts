/** Long work that its host can slice and abandon. It yields, often, how far it has got, from 0 to 1. */
export type Job<Result> = Generator<number, Result, void>;

export function toEnd<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
