package fairmark.runtime;

import fairmark.canvas.Canvas;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.concurrent.TimeUnit;

/** Virtual time. It starts at a moment that the seed picks, and moves only when read or slept through. */
public final class Clock {
    /** 2025-01-06 09:00 UTC. */
    private static final long EARLIEST_MILLIS = 1_736_154_000_000L;
    private static final long SPREAD_NANOS = 8 * 3_600_000_000_000L;
    /** Enough that a loop which watches the clock gets somewhere. Odd, so that every digit moves. */
    private static final long NANOS_A_READING = 20_011;

    private static long nanos;
    private static long paused;

    private Clock() {}

    static void open(long seed) {
        nanos = Math.floorMod(Draws.mix(seed), SPREAD_NANOS);
    }

    static void start() {
        paused = 0;
    }

    static long pausedMillis() {
        return paused;
    }

    public static void sleep(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        Canvas.settle();
        paused += Math.min(millis, Long.MAX_VALUE / 4);
        if (paused > Run.pauseMillis) {
            throw Run.halt(Run.PAUSES);
        }
        nanos += millis * 1_000_000;
        if (Threads.anyLeft()) {
            Thread.yield();
        }
    }

    public static void sleep(long millis, int extraNanos) {
        sleep(millis);
    }

    public static void sleep(Duration duration) {
        sleep(Math.max(0, duration.toMillis()));
    }

    public static void sleep(TimeUnit unit, long amount) {
        sleep(Math.max(0, unit.toMillis(amount)));
    }

    public static long nanoTime() {
        return nanos += NANOS_A_READING;
    }

    public static long currentTimeMillis() {
        return EARLIEST_MILLIS + nanoTime() / 1_000_000;
    }

    public static void stamp(Date date) {
        date.setTime(currentTimeMillis());
    }

    public static void stamp(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
    }

    public static Calendar nowCalendar() {
        Calendar calendar = Calendar.getInstance();
        stamp(calendar);
        return calendar;
    }

    public static Instant nowInstant() {
        return Instant.ofEpochMilli(EARLIEST_MILLIS).plusNanos(nanoTime());
    }

    public static ZonedDateTime nowZonedDateTime() {
        return nowInstant().atZone(ZoneOffset.UTC);
    }

    public static LocalDateTime nowLocalDateTime() {
        return nowZonedDateTime().toLocalDateTime();
    }

    public static LocalDate nowLocalDate() {
        return nowZonedDateTime().toLocalDate();
    }

    public static LocalTime nowLocalTime() {
        return nowZonedDateTime().toLocalTime();
    }

    public static Year nowYear() {
        return Year.from(nowZonedDateTime());
    }
}
