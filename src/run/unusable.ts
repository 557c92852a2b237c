/** Refuses what a person has asked for or handed in. Its message is for them, and says why. */
export class UnusableInput extends Error {
  override readonly name = 'UnusableInput';
}
