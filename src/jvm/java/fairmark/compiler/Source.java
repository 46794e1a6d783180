package fairmark.compiler;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A student's file, held in memory. */
final class Source extends SimpleJavaFileObject {
    final int unit;
    private final String text;

    Source(int unit, String name, String text) {
        super(URI.create("source:///" + unit + "/" + name + ".java"), Kind.SOURCE);
        this.unit = unit;
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** A public class may be named unlike its file. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
    }
}
