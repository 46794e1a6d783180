package fairmark.junit;

import java.util.List;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Runs one test method on JUnit 4. */
final class Four extends RunListener {
    private boolean aborted;

    private Four() {}

    static List<String> run(String className, String method) throws ClassNotFoundException, InterruptedException {
        JUnitCore core = new JUnitCore();
        core.addListener(new Four());
        core.run(Request.aClass(Class.forName(className, false, Four.class.getClassLoader())).filterWith(new Named(method)));
        return Tally.report();
    }

    @Override
    public void testStarted(Description test) {
        aborted = false;
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        aborted = true;
    }

    @Override
    public void testFailure(Failure failure) {
        Tally.fail(failure.getException());
    }

    @Override
    public void testFinished(Description test) {
        if (!aborted) {
            Tally.pass();
        }
    }

    /** Admits a method, with each of its sets of parameters. */
    private static final class Named extends Filter {
        private final String method;

        Named(String method) {
            this.method = method;
        }

        @Override
        public boolean shouldRun(Description description) {
            String name = description.getMethodName();
            if (name != null && (name.equals(method) || name.startsWith(method + "[") || name.equals("initializationError"))) {
                return true;
            }
            for (Description child : description.getChildren()) {
                if (shouldRun(child)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String describe() {
            return method;
        }
    }
}
