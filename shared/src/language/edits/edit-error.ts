/** A gesture that cannot be made. Its message is a sentence for the user, and the text stays as it was. */
export class EditError extends Error {
  override readonly name = "EditError";
}
