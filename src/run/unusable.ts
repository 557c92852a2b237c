/** A call or an input that cannot be used. Its message is for the user, and says why. */
export class UnusableInput extends Error {
  override readonly name = 'UnusableInput';
}
