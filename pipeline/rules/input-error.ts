/** A mistake in what the user gave us. Its message is a sentence with the cause and the cure. */
export class InputError extends Error {
  override name = "InputError";
}
