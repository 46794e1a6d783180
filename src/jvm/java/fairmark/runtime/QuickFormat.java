package fairmark.runtime;

/** The commonest uses of {@code printf}, without the cost of warming up {@code Formatter}. */
final class QuickFormat {
    private static final int WIDEST = 999;

    private QuickFormat() {}

    /** The formatted text, or null if the format needs anything more, or is wrong. */
    static String apply(String format, Object[] args) {
        if (args == null) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        int used = 0;
        int from = 0;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', from)) {
            text.append(format, from, at++);
            boolean left = format.startsWith("-", at);
            int digits = left ? ++at : at;
            int width = 0;
            while (at < format.length() && format.charAt(at) >= '0' && format.charAt(at) <= '9' && width <= WIDEST) {
                width = width * 10 + format.charAt(at++) - '0';
            }
            if (at == format.length() || width > WIDEST || format.charAt(digits) == '0' || left && width == 0) {
                return null;
            }
            char conversion = format.charAt(at);
            String piece = width == 0 && conversion == 'n' ? "\n" : used < args.length ? convert(conversion, args[used++]) : null;
            if (piece == null) {
                return null;
            }
            String padding = " ".repeat(Math.max(0, width - piece.length()));
            text.append(left ? piece : padding).append(left ? padding : piece);
            from = at + 1;
        }
        return text.append(format, from, format.length()).toString();
    }

    /** Only the JDK's own values, whose {@code toString} may safely be called again. */
    private static String convert(char conversion, Object value) {
        boolean fits = switch (conversion) {
            case 'd' -> value instanceof Integer || value instanceof Long;
            case 'c' -> value instanceof Character;
            case 's' -> value instanceof String || value instanceof Integer || value instanceof Character;
            default -> false;
        };
        return fits ? value.toString() : null;
    }
}
