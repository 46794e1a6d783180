package fairmark.runtime;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;

/** The JDK's dates and calendars, on virtual time. A {@code now} is named for the class that it returns. */
public final class Dates extends java.time.Clock {
    private final ZoneId zone;

    private Dates(ZoneId zone) {
        this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public java.time.Clock withZone(ZoneId other) {
        return new Dates(other);
    }

    @Override
    public Instant instant() {
        return nowInstant();
    }

    public static java.time.Clock system(ZoneId zone) {
        return new Dates(zone);
    }

    public static InstantSource system() {
        return systemUTC();
    }

    public static java.time.Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static java.time.Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static java.time.Clock tickMillis(ZoneId zone) {
        return tick(system(zone), Duration.ofMillis(1));
    }

    public static java.time.Clock tickSeconds(ZoneId zone) {
        return tick(system(zone), Duration.ofSeconds(1));
    }

    public static java.time.Clock tickMinutes(ZoneId zone) {
        return tick(system(zone), Duration.ofMinutes(1));
    }

    public static void stamp(Date date) {
        date.setTime(Clock.currentTimeMillis());
    }

    public static void stamp(Calendar calendar) {
        calendar.setTimeInMillis(Clock.currentTimeMillis());
    }

    public static void schedule(Timer timer, TimerTask task, Date time) {
        timer.schedule(task, delay(time));
    }

    public static void schedule(Timer timer, TimerTask task, Date first, long period) {
        timer.schedule(task, delay(first), period);
    }

    public static void scheduleAtFixedRate(Timer timer, TimerTask task, Date first, long period) {
        timer.scheduleAtFixedRate(task, delay(first), period);
    }

    private static long delay(Date time) {
        Clock.followRealTime();
        return Math.max(0, time.getTime() - Clock.currentTimeMillis());
    }

    public static Instant nowInstant() {
        return Instant.ofEpochMilli(Clock.EARLIEST_MILLIS).plusNanos(Clock.nanoTime());
    }

    public static LocalDate nowLocalDate() {
        return LocalDate.now(systemDefaultZone());
    }

    public static LocalDate nowLocalDate(ZoneId zone) {
        return LocalDate.now(system(zone));
    }

    public static LocalTime nowLocalTime() {
        return LocalTime.now(systemDefaultZone());
    }

    public static LocalTime nowLocalTime(ZoneId zone) {
        return LocalTime.now(system(zone));
    }

    public static LocalDateTime nowLocalDateTime() {
        return LocalDateTime.now(systemDefaultZone());
    }

    public static LocalDateTime nowLocalDateTime(ZoneId zone) {
        return LocalDateTime.now(system(zone));
    }

    public static ZonedDateTime nowZonedDateTime() {
        return ZonedDateTime.now(systemDefaultZone());
    }

    public static ZonedDateTime nowZonedDateTime(ZoneId zone) {
        return ZonedDateTime.now(system(zone));
    }

    public static OffsetDateTime nowOffsetDateTime() {
        return OffsetDateTime.now(systemDefaultZone());
    }

    public static OffsetDateTime nowOffsetDateTime(ZoneId zone) {
        return OffsetDateTime.now(system(zone));
    }

    public static OffsetTime nowOffsetTime() {
        return OffsetTime.now(systemDefaultZone());
    }

    public static OffsetTime nowOffsetTime(ZoneId zone) {
        return OffsetTime.now(system(zone));
    }

    public static Year nowYear() {
        return Year.now(systemDefaultZone());
    }

    public static Year nowYear(ZoneId zone) {
        return Year.now(system(zone));
    }

    public static YearMonth nowYearMonth() {
        return YearMonth.now(systemDefaultZone());
    }

    public static YearMonth nowYearMonth(ZoneId zone) {
        return YearMonth.now(system(zone));
    }

    public static MonthDay nowMonthDay() {
        return MonthDay.now(systemDefaultZone());
    }

    public static MonthDay nowMonthDay(ZoneId zone) {
        return MonthDay.now(system(zone));
    }
}
