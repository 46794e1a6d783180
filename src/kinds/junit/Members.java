package fairmark.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The classes and methods within one top-level test class. A path leads from it to a method: {@code Inner.pops}. */
final class Members {
    private Members() {}

    /** The class and its static classes, which JUnit must be handed one by one. */
    static List<Class<?>> roots(String className) throws ClassNotFoundException {
        List<Class<?>> roots = new ArrayList<>();
        roots.add(Class.forName(className, false, Members.class.getClassLoader()));
        for (int next = 0; next < roots.size(); next++) {
            for (Class<?> nested : roots.get(next).getDeclaredClasses()) {
                if (Modifier.isStatic(nested.getModifiers())) {
                    roots.add(nested);
                }
            }
        }
        roots.removeIf(root -> Modifier.isAbstract(root.getModifiers()));
        return roots;
    }

    /** How the paths of a root's tests begin. */
    static String prefix(Class<?> root) {
        Class<?> outer = root.getDeclaringClass();
        return outer == null ? "" : prefix(outer) + root.getSimpleName() + ".";
    }

    /**
     * A test's path, title, points, visibility and whether it is switched off. Whatever it lacks is empty.
     * The last of the holders is the class in which it runs, and the others are around that.
     */
    static List<String> describe(String path, List<Class<?>> holders) {
        List<AnnotatedElement> elements = new ArrayList<>(holders);
        Method method = method(holders.get(holders.size() - 1), path.substring(path.lastIndexOf('.') + 1));
        if (method != null) {
            elements.add(method);
        }
        boolean isOff = false;
        for (AnnotatedElement element : elements) {
            isOff |= annotation(element, Off.class.getSimpleName()) != null;
        }
        Annotation graded = annotation(method, "GradedTest");
        String title = attribute(graded, "name");
        String points = attribute(graded, "max_score");
        return List.of(
                path,
                title.isEmpty() ? attribute(annotation(method, "DisplayName"), "value") : title,
                points.isEmpty() ? attribute(graded, "points") : points,
                attribute(graded, "visibility"),
                isOff ? "off" : "");
    }

    private static Method method(Class<?> type, String name) {
        if (type == null) {
            return null;
        }
        for (Method own : type.getDeclaredMethods()) {
            if (own.getName().equals(name) && own.getAnnotations().length > 0) {
                return own;
            }
        }
        Method inherited = method(type.getSuperclass(), name);
        for (Class<?> contract : type.getInterfaces()) {
            inherited = inherited == null ? method(contract, name) : inherited;
        }
        return inherited;
    }

    /** Found by its simple name, since courses keep their own copies, on the element or on one of its annotations. */
    private static Annotation annotation(AnnotatedElement element, String name) {
        List<Annotation> all = new ArrayList<>();
        for (Annotation direct : element == null ? new Annotation[0] : element.getAnnotations()) {
            all.add(0, direct);
            all.addAll(List.of(direct.annotationType().getAnnotations()));
        }
        return all.stream().filter(one -> one.annotationType().getSimpleName().equals(name)).findFirst().orElse(null);
    }

    private static String attribute(Annotation annotation, String name) {
        if (annotation == null) {
            return "";
        }
        try {
            Method getter = annotation.annotationType().getMethod(name);
            getter.setAccessible(true);
            Object value = getter.invoke(annotation);
            // A default name is a placeholder, such as "Unnamed test".
            return name.equals("name") && value.equals(getter.getDefaultValue()) ? "" : value.toString();
        } catch (ReflectiveOperationException absent) {
            return "";
        }
    }
}
