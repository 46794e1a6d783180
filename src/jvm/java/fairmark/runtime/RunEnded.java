package fairmark.runtime;

/** Unwinds a program whose run has ended. Catching it changes nothing: the next step throws it again. */
final class RunEnded extends Error {
    private static final long serialVersionUID = 1;

    static final RunEnded INSTANCE = new RunEnded();

    private RunEnded() {
        super("the run has ended", null, false, false);
    }
}
