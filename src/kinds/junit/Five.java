package fairmark.junit;

import java.util.List;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs one test method on JUnit 5. */
final class Five implements TestExecutionListener, PostDiscoveryFilter {
    private final String className;
    private final String method;

    private Five(String className, String method) {
        this.className = className;
        this.method = method;
    }

    static List<String> run(String className, String method) throws ClassNotFoundException, InterruptedException {
        Five five = new Five(className, method);
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(Class.forName(className, false, Five.class.getClassLoader())))
                .filters(EngineFilter.includeEngines("junit-jupiter"), five);
        LauncherFactory.create().execute(request.build(), five);
        return Tally.report();
    }

    @Override
    public FilterResult apply(TestDescriptor descriptor) {
        return FilterResult.includedIf(descriptor.getSource().orElse(null) instanceof MethodSource source
                && source.getClassName().equals(className)
                && source.getMethodName().equals(method));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            Tally.fail(result.getThrowable().orElse(new AssertionError()));
        } else if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL && test.isTest()) {
            Tally.pass();
        }
    }
}
