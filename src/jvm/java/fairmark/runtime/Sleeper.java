package fairmark.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A thread that sleeps among others. Sleepers wake in the order of their times, and the first of them moves the clock: at
 * once where nothing else can happen before it wakes, by the steps of threads that work, and at the real rate while a
 * thread waits with a time-out of the JDK's, whose end we cannot see.
 */
final class Sleeper {
    /** The first sleeper looks at the others soon, and then ever less often. */
    private static final long FIRST_POLL_NANOS = 50_000;
    private static final long POLL_NANOS = 1_000_000;
    /** The rest are woken when their turn comes, and look by themselves only for the end of the run. */
    private static final long QUEUED_NANOS = 250_000_000;
    private static final long NANOS_A_STEP = 10;
    /** A thread that has been woken still looks as if it waits, until the system runs it. */
    private static final long WAKING_NANOS = 20_000_000;
    /** How long a sleeper whose time has come lets a working thread go on, so that a tie has one outcome. */
    private static final long TIE_NANOS = 1_000_000;
    /** After this much real time, a working thread is taken to be busy inside the JDK, where no steps are counted. */
    private static final long BUSY_NANOS = 200_000_000;
    /** One sleep lets other threads use this share of the steps that are left, so that spinning through it is no hang. */
    private static final int SHARE_OF_STEPS = 8;

    /** The earliest first. */
    private static final List<Sleeper> QUEUE = new ArrayList<>();
    private static final Set<Thread> SLEEPING = Collections.newSetFromMap(new IdentityHashMap<>());

    private enum Others { ASLEEP, WAITING, TIMED, WORKING }

    private final Thread thread = Thread.currentThread();
    private final long due;
    private Others others;
    private long pollNanos = FIRST_POLL_NANOS;
    private boolean isFirst;
    private long since;
    private long polled;
    private long steps;
    private long stepsAtFirst;

    private Sleeper(long due) {
        this.due = due;
    }

    /** Returns when the clock has reached {@code due}, or the thread is interrupted. */
    static void sleepUntil(long due) {
        Sleeper self = new Sleeper(due);
        self.enqueue();
        try {
            while (!self.thread.isInterrupted() && !self.poll()) {
                LockSupport.parkNanos(self.isFirst ? self.nextPoll() : QUEUED_NANOS);
            }
        } finally {
            self.dequeue();
        }
    }

    private long nextPoll() {
        long wait = pollNanos;
        pollNanos = Math.min(2 * wait, POLL_NANOS);
        return wait;
    }

    private void enqueue() {
        synchronized (QUEUE) {
            int place = 0;
            while (place < QUEUE.size() && QUEUE.get(place).due <= due) {
                place++;
            }
            QUEUE.add(place, this);
            SLEEPING.add(thread);
        }
    }

    private void dequeue() {
        synchronized (QUEUE) {
            QUEUE.remove(this);
            SLEEPING.remove(thread);
            if (!QUEUE.isEmpty()) {
                LockSupport.unpark(QUEUE.get(0).thread);
            }
        }
    }

    /** Moves the clock if this is the first sleeper, and says whether it may wake. */
    private boolean poll() {
        if (Run.ending != Run.RETURNED) {
            throw RunEnded.INSTANCE;
        }
        synchronized (QUEUE) {
            isFirst = QUEUE.get(0) == this;
            if (!isFirst || !Run.isLive()) {
                others = null;
                return false;
            }
            long real = System.nanoTime();
            long stepsLeft = Hooks.stepsLeft;
            if (others == null) {
                polled = real;
                steps = stepsLeft;
                stepsAtFirst = stepsLeft;
            }
            Others seen = stepsLeft != steps ? Others.WORKING : survey();
            since = seen == others ? since : real;
            others = seen;
            boolean wakes = pass(real - polled, real - since, Math.max(0, steps - stepsLeft));
            polled = real;
            steps = stepsLeft;
            return wakes;
        }
    }

    private boolean pass(long sincePoll, long unchanged, long stepsTaken) {
        long left = due - Clock.now();
        long passed = switch (others) {
            case ASLEEP -> left;
            case WAITING -> unchanged >= Math.min(left, WAKING_NANOS) ? left : 0;
            case TIMED -> Clock.followsRealTime ? 0 : Math.min(sincePoll, left);
            case WORKING -> stepsAtFirst - steps > stepsAtFirst / SHARE_OF_STEPS
                    ? left + TIE_NANOS
                    : Math.min(unchanged > BUSY_NANOS && stepsTaken == 0 ? sincePoll : stepsTaken * NANOS_A_STEP, left + TIE_NANOS);
        };
        Clock.advance(passed);
        return passed >= left + (others == Others.WORKING ? TIE_NANOS : 0);
    }

    /** What the busiest of the other threads is doing. */
    private Others survey() {
        Others busiest = Others.ASLEEP;
        for (Thread other : Threads.all()) {
            Others doing = SLEEPING.contains(other) ? Others.ASLEEP : switch (other.getState()) {
                case RUNNABLE -> Others.WORKING;
                case TIMED_WAITING -> Others.TIMED;
                default -> Others.WAITING;
            };
            busiest = doing.compareTo(busiest) > 0 ? doing : busiest;
        }
        for (Sleeper sleeper : QUEUE) {
            if (sleeper.thread.isInterrupted()) {
                return Others.WORKING;
            }
        }
        return busiest;
    }
}
