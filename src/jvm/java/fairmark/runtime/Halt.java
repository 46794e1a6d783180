package fairmark.runtime;

/** Unwinds a program whose run has ended. Catching it changes nothing: the next step throws it again. */
final class Halt extends Error {
    private static final long serialVersionUID = 1;

    static final Halt INSTANCE = new Halt();

    private Halt() {
        super("the run has ended", null, false, false);
    }
}
