package fairmark.junit;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Finds and runs tests on JUnit 4, which runs JUnit 3's too. */
final class Four extends RunListener {
    /** The one test of a class that JUnit cannot run. Its failure says why. */
    private static final String INVALID = "initializationError";
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

    private final Class<?> root;
    /** The tests that run only for what they leave behind. */
    private final List<String> earlier;
    private boolean aborted;

    private Four(Class<?> root, List<String> earlier) {
        this.root = root;
        this.earlier = earlier;
    }

    static List<List<String>> find(String className) throws ClassNotFoundException {
        List<List<String>> found = new ArrayList<>();
        for (Class<?> root : Members.roots(className)) {
            for (String method : isTestClass(root) ? methods(root, runner(root).getDescription()) : List.<String>of()) {
                found.add(Members.describe(Members.prefix(root) + method, List.of(root)));
            }
        }
        return found;
    }

    /** Runs one test, after those before it in its class if {@code inOrder}. */
    static List<String> run(String className, String path, boolean inOrder)
            throws ClassNotFoundException, InterruptedException, NoTestsRemainException {
        String method = path.substring(path.lastIndexOf('.') + 1);
        for (Class<?> root : Members.roots(className)) {
            if (!path.equals(Members.prefix(root) + method) || !isTestClass(root)) {
                continue;
            }
            Runner runner = runner(root);
            List<String> methods = methods(root, runner.getDescription());
            if (methods.contains(method) || methods.contains(INVALID)) {
                Four four = new Four(root, methods.subList(0, inOrder ? Math.max(0, methods.indexOf(method)) : 0));
                four.new Named(method).apply(runner);
                JUnitCore core = new JUnitCore();
                core.addListener(four);
                core.run(runner);
                return Tally.report();
            }
        }
        return Tally.ABSENT;
    }

    private static Runner runner(Class<?> root) {
        return Request.aClass(root).getRunner();
    }

    /** The test by which Maven and Gradle choose the classes to hand to JUnit 4. */
    private static boolean isTestClass(Class<?> root) {
        for (Class<?> type = root; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Test.class)) {
                    return true;
                }
            }
        }
        return root.isAnnotationPresent(RunWith.class) || junit.framework.Test.class.isAssignableFrom(root);
    }

    /** The methods of the class that are run, in order. A suite's tests belong to other classes. */
    private static List<String> methods(Class<?> root, Description description) {
        List<String> methods = new ArrayList<>();
        String own = methodOf(root, description);
        if (own != null) {
            methods.add(own);
        }
        for (Description child : description.getChildren()) {
            methods(root, child).stream().filter(method -> !methods.contains(method)).forEach(methods::add);
        }
        return methods;
    }

    /** Runners put a test's parameters before or after its name. */
    private static String methodOf(Class<?> root, Description description) {
        String name = description.getMethodName();
        if (name == null || !root.getName().equals(description.getClassName())) {
            return null;
        }
        Method[] methods = root.getMethods();
        for (Matcher word = WORD.matcher(name); word.find(); ) {
            for (Method method : methods) {
                if (method.getName().equals(word.group())) {
                    return word.group();
                }
            }
        }
        return name.equals(INVALID) ? INVALID : null;
    }

    private boolean isEarlier(Description test) {
        return earlier.contains(methodOf(root, test));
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
        if (!isEarlier(failure.getDescription())) {
            Tally.fail(failure.getException());
        }
    }

    @Override
    public void testFinished(Description test) {
        if (isEarlier(test)) {
            Tally.forgive();
        } else if (!aborted) {
            Tally.pass();
        }
    }

    /** Admits a method, with each of its sets of parameters, and the earlier ones. */
    private final class Named extends Filter {
        private final String method;

        Named(String method) {
            this.method = method;
        }

        @Override
        public boolean shouldRun(Description description) {
            List<String> within = methods(root, description);
            return within.contains(method) || within.contains(INVALID) || within.stream().anyMatch(earlier::contains);
        }

        @Override
        public String describe() {
            return method;
        }
    }
}
