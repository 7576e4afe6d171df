/** A mistake in what the user gave us. Its message is a sentence with the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}

/** What `read` gives, or the mistake that it finds. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
