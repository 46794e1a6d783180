package fairmark.runtime;

import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** What the JDK keeps for the whole process. Each case starts with it the same. */
final class JdkState {
    private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
    private static final Locale LOCALE = Locale.getDefault();

    private JdkState() {}

    @SuppressWarnings("removal") // Test libraries catch System.exit with a security manager, while there is one.
    static void reset(String classPath) {
        if (System.getSecurityManager() != null) {
            System.setSecurityManager(null);
        }
        Properties properties = (Properties) PROPERTIES.clone();
        properties.setProperty("java.class.path", classPath);
        System.setProperties(properties);
        Locale.setDefault(LOCALE);
        TimeZone.setDefault(null);
    }

    /** {@code Set.of} and {@code Map.of} take their order from the time at which the JVM started. This picks one such order. */
    static void fixCollectionOrder() {
        try {
            Class<?> collections = Class.forName("java.util.ImmutableCollections");
            putStatic(collections.getDeclaredField("SALT32L"), "putLong", 0L);
            putStatic(collections.getDeclaredField("REVERSE"), "putBoolean", true);
        } catch (ReflectiveOperationException differentJdk) {
            // The order then varies, as it does under java.
            return;
        }
    }

    private static void putStatic(Field field, String put, Object value) throws ReflectiveOperationException {
        Object unsafe = unsafe();
        Class<?> type = unsafe.getClass();
        Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, field);
        Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
        type.getMethod(put, Object.class, long.class, field.getType()).invoke(unsafe, base, offset, value);
    }

    static Object unsafe() throws ReflectiveOperationException {
        Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return instance.get(null);
    }
}
