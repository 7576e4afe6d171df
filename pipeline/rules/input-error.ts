/** A mistake in what the user gave us. Its message is a sentence with the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}

/** An InputError that a site's reader can cause too. Its sentence is in the catalogs, under `mistakes`. */
export class Mistake extends InputError {
  constructor(
    readonly code: string,
    readonly values: Record<string, string | number> = {},
  ) {
    super(code);
  }
}

/** What `read` gives, or the mistake that it finds. */
export function attempt<T>(read: () => T): T | Mistake {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}
