//! The names of Java's own that beginners use, and so misspell or forget to import.

const PACKAGES: [(&str, &str); 12] = [
    (
        "java.util",
        "Scanner Random Arrays ArrayList List LinkedList Map HashMap TreeMap LinkedHashMap Set HashSet TreeSet \
         LinkedHashSet Stack Queue Deque ArrayDeque PriorityQueue Vector Collections Collection Comparator \
         Iterator ListIterator Objects Optional Locale Date Calendar BitSet StringJoiner StringTokenizer \
         InputMismatchException NoSuchElementException EmptyStackException IntSummaryStatistics \
         SplittableRandom SortedMap SortedSet EnumMap OptionalInt OptionalDouble",
    ),
    (
        "java.io",
        "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter IOException File FileReader \
         FileWriter FileNotFoundException PrintWriter PrintStream InputStream Console UncheckedIOException",
    ),
    ("java.util.stream", "Stream IntStream DoubleStream LongStream Collectors"),
    ("java.util.function", "Function BiFunction Predicate Supplier Consumer IntPredicate IntSupplier"),
    ("java.util.concurrent", "ThreadLocalRandom TimeUnit"),
    ("java.util.regex", "Pattern Matcher"),
    ("java.text", "DecimalFormat NumberFormat SimpleDateFormat"),
    ("java.math", "BigInteger BigDecimal RoundingMode"),
    ("java.nio.file", "Files Path Paths"),
    ("java.security", "SecureRandom"),
    ("java.awt", "Color Font Point"),
    ("javax.swing", "JOptionPane"),
];

const KEYWORDS: &str = "public private protected static final void class extends implements import new return if else for \
    while do switch case default break continue try catch throw throws this super null true false int long \
    double float char boolean byte short";

/// Classes that need no import, and the members that beginners call most.
const COMMON: &str = "String System Math Integer Double Boolean Character Long Object StringBuilder Thread Exception \
    Override java util out err in print println printf format length size charAt substring indexOf equals \
    equalsIgnoreCase compareTo isEmpty contains toString toUpperCase toLowerCase toCharArray trim split \
    valueOf parseInt parseDouble next nextInt nextDouble nextLine nextLong nextBoolean hasNext hasNextInt \
    hasNextLine hasNextDouble readLine close random abs min max pow sqrt round floor ceil PI MAX_VALUE \
    MIN_VALUE add get set put remove push pop peek poll append sort fill copyOf containsKey keySet sleep exit";

/// The package that a class of the library's must be imported from.
pub fn package_of(class: &str) -> Option<&'static str> {
    PACKAGES
        .iter()
        .find(|(_, classes)| classes.split_whitespace().any(|own| own == class))
        .map(|found| found.0)
}

pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.split_whitespace().any(|keyword| keyword == word)
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    [COMMON, KEYWORDS].into_iter().chain(PACKAGES.map(|(_, classes)| classes)).flat_map(str::split_whitespace)
}
