package fairmark.compiler;

import java.net.URI;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** A student's file, held in memory. */
final class Source extends SimpleJavaFileObject {
    /** Either keyword, or an escaped ASCII letter, which could spell one. */
    private static final Pattern MAY_DECLARE_PACKAGE = Pattern.compile("package|module|\\\\u+00[67]");

    final int unit;
    private final String text;

    Source(int unit, String name, String text) {
        super(URI.create("source:///" + unit + "/" + name + ".java"), Kind.SOURCE);
        this.unit = unit;
        this.text = text;
    }

    /** Whether it surely declares nothing outside the default package. */
    boolean isPlain() {
        return !MAY_DECLARE_PACKAGE.matcher(text).find();
    }

    /** In characters from 1, with a tab as one; javac's own column counts up to eight for it. 0 for no position. */
    int column(long position) {
        int at = (int) Math.min(position, text.length());
        return at < 0 ? 0 : text.codePointCount(text.lastIndexOf('\n', at - 1) + 1, at) + 1;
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
