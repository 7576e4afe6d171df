/** A mistake in what the user gave us. Its message is a sentence with the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}
