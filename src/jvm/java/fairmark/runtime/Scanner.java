package fairmark.runtime;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes the place of {@code java.util.Scanner}. What {@link QuickScanner} does not do goes to the real one. */
public final class Scanner extends QuickScanner {
    public Scanner(java.util.Scanner real) {
        super(real);
    }

    public Scanner(InputStream source) {
        super(isQuick(source) ? null : new java.util.Scanner(source));
    }

    public Scanner(InputStream source, String charset) {
        super(isQuick(source) && "UTF-8".equalsIgnoreCase(charset) ? null : new java.util.Scanner(source, charset));
    }

    public Scanner(InputStream source, Charset charset) {
        this(source, charset.name());
    }

    public Scanner(Readable source) {
        super(new java.util.Scanner(source));
    }

    public Scanner(File source) throws FileNotFoundException {
        super(new java.util.Scanner(source));
    }

    public Scanner(File source, String charset) throws FileNotFoundException {
        super(new java.util.Scanner(source, charset));
    }

    public Scanner(File source, Charset charset) throws IOException {
        super(new java.util.Scanner(source, charset));
    }

    public Scanner(Path source) throws IOException {
        super(new java.util.Scanner(source));
    }

    public Scanner(Path source, String charset) throws IOException {
        super(new java.util.Scanner(source, charset));
    }

    public Scanner(Path source, Charset charset) throws IOException {
        super(new java.util.Scanner(source, charset));
    }

    public Scanner(String source) {
        super(new java.util.Scanner(source));
    }

    public Scanner(ReadableByteChannel source) {
        super(new java.util.Scanner(source));
    }

    public Scanner(ReadableByteChannel source, String charset) {
        super(new java.util.Scanner(source, charset));
    }

    public Scanner(ReadableByteChannel source, Charset charset) {
        super(new java.util.Scanner(source, charset));
    }

    public Scanner useRadix(int radix) {
        real().useRadix(radix);
        return this;
    }

    public Scanner reset() {
        real().reset();
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        real().useDelimiter(pattern);
        return this;
    }

    public Scanner skip(String pattern) {
        real().skip(pattern);
        return this;
    }

    public Scanner useDelimiter(Pattern pattern) {
        real().useDelimiter(pattern);
        return this;
    }

    public Scanner skip(Pattern pattern) {
        real().skip(pattern);
        return this;
    }

    public Pattern delimiter() {
        return real().delimiter();
    }

    public Locale locale() {
        return real().locale();
    }

    public int radix() {
        return real().radix();
    }

    public IOException ioException() {
        return real().ioException();
    }

    public Stream<String> tokens() {
        return real().tokens();
    }

    public boolean hasNextBoolean() {
        return real().hasNextBoolean();
    }

    public boolean nextBoolean() {
        return real().nextBoolean();
    }

    public boolean hasNextFloat() {
        return real().hasNextFloat();
    }

    public float nextFloat() {
        return real().nextFloat();
    }

    public boolean hasNextBigDecimal() {
        return real().hasNextBigDecimal();
    }

    public BigDecimal nextBigDecimal() {
        return real().nextBigDecimal();
    }

    public boolean hasNextByte() {
        return real().hasNextByte();
    }

    public byte nextByte() {
        return real().nextByte();
    }

    public boolean hasNextByte(int radix) {
        return real().hasNextByte(radix);
    }

    public byte nextByte(int radix) {
        return real().nextByte(radix);
    }

    public boolean hasNextShort() {
        return real().hasNextShort();
    }

    public short nextShort() {
        return real().nextShort();
    }

    public boolean hasNextShort(int radix) {
        return real().hasNextShort(radix);
    }

    public short nextShort(int radix) {
        return real().nextShort(radix);
    }

    public boolean hasNextLong() {
        return real().hasNextLong();
    }

    public long nextLong() {
        return real().nextLong();
    }

    public boolean hasNextLong(int radix) {
        return real().hasNextLong(radix);
    }

    public long nextLong(int radix) {
        return real().nextLong(radix);
    }

    public boolean hasNextBigInteger() {
        return real().hasNextBigInteger();
    }

    public BigInteger nextBigInteger() {
        return real().nextBigInteger();
    }

    public boolean hasNextBigInteger(int radix) {
        return real().hasNextBigInteger(radix);
    }

    public BigInteger nextBigInteger(int radix) {
        return real().nextBigInteger(radix);
    }

    public boolean hasNextInt(int radix) {
        return real().hasNextInt(radix);
    }

    public int nextInt(int radix) {
        return real().nextInt(radix);
    }

    public boolean hasNext(String pattern) {
        return real().hasNext(pattern);
    }

    public String next(String pattern) {
        return real().next(pattern);
    }

    public String findInLine(String pattern) {
        return real().findInLine(pattern);
    }

    public String findWithinHorizon(String pattern, int horizon) {
        return real().findWithinHorizon(pattern, horizon);
    }

    public Stream<MatchResult> findAll(String pattern) {
        return real().findAll(pattern);
    }

    public boolean hasNext(Pattern pattern) {
        return real().hasNext(pattern);
    }

    public String next(Pattern pattern) {
        return real().next(pattern);
    }

    public String findInLine(Pattern pattern) {
        return real().findInLine(pattern);
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        return real().findWithinHorizon(pattern, horizon);
    }

    public Stream<MatchResult> findAll(Pattern pattern) {
        return real().findAll(pattern);
    }

    public Scanner useLocale(Locale locale) {
        if (hasReal() || !Locale.US.equals(locale)) {
            real().useLocale(locale);
        }
        return this;
    }
}
