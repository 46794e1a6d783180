package fairmark.runtime;

import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** What the JDK keeps for the whole process. Each case starts with it the same. */
final class JdkState {
    private static final Locale LOCALE = Locale.getDefault();
    /** Null for a program that has no way to change them, as copying them costs more than a small case. */
    private static Properties properties;

    private JdkState() {}

    static void begin(String classPath, boolean mayChangeProperties) {
        System.setProperty("java.class.path", classPath);
        properties = mayChangeProperties ? (Properties) System.getProperties().clone() : null;
    }

    @SuppressWarnings("removal") // Test libraries catch System.exit with a security manager, while there is one.
    static void reset() {
        if (System.getSecurityManager() != null) {
            System.setSecurityManager(null);
        }
        if (properties != null) {
            System.setProperties((Properties) properties.clone());
        }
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
