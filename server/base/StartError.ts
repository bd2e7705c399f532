/** A reason not to start that the host can fix. It is printed as one line, without a stack. */
export class StartError extends Error {
  constructor(
    message: string,
    /** 2 when a setting has a bad value. */
    readonly exitCode: number = 1,
  ) {
    super(message);
  }
}
