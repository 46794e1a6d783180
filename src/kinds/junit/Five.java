package fairmark.junit;

import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Finds and runs tests on JUnit 5. */
final class Five implements TestExecutionListener, PostDiscoveryFilter {
    /** The path of the test to run, or null if tests are only listed. */
    private final String wanted;
    private final boolean inOrder;
    private final List<List<String>> found = new ArrayList<>();
    /** The tests that run only for what they leave behind. */
    private final List<UniqueId> earlier = new ArrayList<>();
    private boolean reached;

    private Five(String wanted, boolean inOrder) {
        this.wanted = wanted;
        this.inOrder = inOrder;
    }

    static List<List<String>> find(String className) throws ClassNotFoundException {
        Five five = new Five(null, false);
        LauncherFactory.create().discover(five.request(className));
        return five.found;
    }

    /** Runs one test, after those before it in its class if {@code inOrder}. */
    static List<String> run(String className, String path, boolean inOrder) throws ClassNotFoundException, InterruptedException {
        Five five = new Five(path, inOrder);
        LauncherFactory.create().execute(five.request(className), five);
        return five.reached ? Tally.report() : Tally.ABSENT;
    }

    private LauncherDiscoveryRequest request(String className) throws ClassNotFoundException {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
                .configurationParameter("junit.jupiter.conditions.deactivate", "org.junit.*.DisabledCondition")
                .filters(EngineFilter.includeEngines("junit-jupiter"), this);
        for (Class<?> root : Members.roots(className)) {
            if (wanted == null || wanted.startsWith(Members.prefix(root))) {
                request.selectors(DiscoverySelectors.selectClass(root));
            }
        }
        return request.build();
    }

    @Override
    public FilterResult apply(TestDescriptor descriptor) {
        if (!(descriptor.getSource().orElse(null) instanceof MethodSource source)) {
            return FilterResult.includedIf(false);
        }
        List<Class<?>> holders = new ArrayList<>();
        for (TestDescriptor holder = descriptor; holder != null; holder = holder.getParent().orElse(null)) {
            if (holder.getSource().orElse(null) instanceof ClassSource around) {
                holders.add(0, around.getJavaClass());
            }
        }
        StringBuilder prefix = new StringBuilder(Members.prefix(holders.get(0)));
        for (Class<?> nested : holders.subList(1, holders.size())) {
            prefix.append(nested.getSimpleName()).append('.');
        }
        String path = prefix + source.getMethodName();
        if (wanted == null) {
            found.add(Members.describe(path, holders));
        }
        boolean isWanted = path.equals(wanted);
        reached |= isWanted;
        if (inOrder && !reached) {
            earlier.add(descriptor.getUniqueId());
        }
        return FilterResult.includedIf(isWanted || inOrder && !reached);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (earlier.stream().anyMatch(id -> test.getUniqueId().startsWith(id.toString()))) {
            Tally.forgive();
        } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            Tally.fail(result.getThrowable().orElse(new AssertionError()));
        } else if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL && test.isTest()) {
            Tally.pass();
        }
    }
}
