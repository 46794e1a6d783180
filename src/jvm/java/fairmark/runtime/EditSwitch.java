package fairmark.runtime;

import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.util.BitSet;

/** What a copy of a program that holds many edits calls, to learn which one this case has switched on. */
public final class EditSwitch {
    private static final int MOST_HOSTS = 4096;
    private static final BitSet UNREPORTED = new BitSet();

    private static boolean[] reached = new boolean[MOST_HOSTS];
    private static int chosenHost;
    private static int chosenEdit;

    private EditSwitch() {}

    static void open(Packet request) {
        boolean isOn = request.flag();
        chosenHost = isOn ? request.count() : -1;
        chosenEdit = isOn ? request.count() : -1;
        reached = new boolean[MOST_HOSTS];
        UNREPORTED.clear();
    }

    /** Whether the chosen edit is in this piece of code, which the program has now reached. */
    public static boolean at(int host) {
        if (!reached[host]) {
            reach(host);
        }
        return host == chosenHost;
    }

    public static boolean is(int edit) {
        return edit == chosenEdit;
    }

    /** Makes a statement of an expression. */
    public static void ignore(Object value) {}

    private static synchronized void reach(int host) {
        UNREPORTED.set(host);
        reached[host] = true;
    }

    /** Writes the hosts that the case has reached since the last report. */
    static synchronized void write(Wire wire) {
        wire.count(UNREPORTED.cardinality());
        for (int host = UNREPORTED.nextSetBit(0); host >= 0; host = UNREPORTED.nextSetBit(host + 1)) {
            wire.count(host);
        }
        UNREPORTED.clear();
    }
}
