import java.time.*;
import java.util.*;

public class Clocks {
    public static void main(String[] args) throws Exception {
        Set<Integer> years = new HashSet<>(List.of(LocalDate.now().getYear(), YearMonth.now().getYear(), Year.now(ZoneId.of("UTC")).getValue()));
        years.add(OffsetDateTime.now().getYear());
        years.add(LocalDate.now(Clock.systemUTC()).getYear());
        years.add(Calendar.getInstance().get(Calendar.YEAR));
        years.add(new Date().toInstant().atZone(ZoneOffset.UTC).getYear());
        long millis = System.currentTimeMillis(), nanos = System.nanoTime();
        Instant start = Instant.now();
        Thread.sleep(60);
        System.out.println(years.size() + " " + (System.currentTimeMillis() - millis >= 59) + " " + (System.nanoTime() - nanos >= 59e6));
        System.out.println(Duration.between(start, Instant.now()).toMillis() >= 59);
        System.out.println(ZonedDateTime.of(2020, 3, 1, 0, 0, 0, 0, ZoneId.of("Europe/Helsinki")).plusMonths(1));
    }
}
