# What a Java program may use and still share a JVM among its tests. docs/sandbox.md has the reasons.
# Nothing here may reach what outlasts a class loader, the clock, or chance. A member is allowed only
# if the types that it takes and gives are here too, which is what rules out `new Scanner(File)`.

whole:
  java/lang: [Object, Record, Enum, String, StringBuilder, StringBuffer, CharSequence, Appendable, Readable,
              Boolean, Byte, Character, Short, Integer, Long, Float, Double, Number, Void, Math, StrictMath,
              Comparable, Iterable, Runnable, Cloneable, AutoCloseable,
              Throwable, Error, AssertionError, IncompatibleClassChangeError, Exception, RuntimeException,
              ArithmeticException, ArrayIndexOutOfBoundsException, ClassCastException,
              CloneNotSupportedException, IllegalArgumentException, IllegalStateException,
              IndexOutOfBoundsException, MatchException, NullPointerException, NumberFormatException,
              StringIndexOutOfBoundsException, UnsupportedOperationException]
  java/io: [InputStream, BufferedInputStream, ByteArrayInputStream, DataInputStream, FilterInputStream,
            PushbackInputStream, Reader, BufferedReader, InputStreamReader, PushbackReader, StringReader,
            StreamTokenizer, OutputStream, BufferedOutputStream, ByteArrayOutputStream, DataOutputStream,
            PrintStream, Writer, BufferedWriter, OutputStreamWriter, PrintWriter, StringWriter,
            Closeable, Flushable, Serializable, IOException, EOFException, UncheckedIOException]
  java/math: [BigInteger, BigDecimal, MathContext, RoundingMode]
  java/text: [DecimalFormat, NumberFormat]
  java/awt: [Point, geom/Point2D]
  java/nio/charset: [StandardCharsets]
  java/util: [Arrays, Collections, Objects, Comparator, Iterator, ListIterator, Enumeration,
              PrimitiveIterator$OfInt, PrimitiveIterator$OfLong, PrimitiveIterator$OfDouble,
              Collection, SequencedCollection, AbstractCollection,
              List, AbstractList, ArrayList, LinkedList, Vector, Stack,
              Queue, Deque, ArrayDeque, PriorityQueue,
              Set, SequencedSet, SortedSet, NavigableSet, AbstractSet, HashSet, LinkedHashSet, TreeSet,
              EnumSet, BitSet,
              Map, Map$Entry, SequencedMap, SortedMap, NavigableMap, AbstractMap, AbstractMap$SimpleEntry,
              AbstractMap$SimpleImmutableEntry, HashMap, LinkedHashMap, TreeMap, EnumMap, Hashtable,
              Optional, OptionalInt, OptionalLong, OptionalDouble,
              IntSummaryStatistics, LongSummaryStatistics, DoubleSummaryStatistics,
              Scanner, StringTokenizer, StringJoiner, Random, SplittableRandom,
              EmptyStackException, InputMismatchException, NoSuchElementException]
  java/util/concurrent: [ConcurrentLinkedQueue, ConcurrentLinkedDeque]
  java/util/concurrent/atomic: [AtomicBoolean, AtomicInteger, AtomicLong, AtomicReference]
  java/util/regex: [Pattern, Matcher, MatchResult]
  java/util/stream: [Stream, IntStream, LongStream, DoubleStream, Collector, Collectors,
                     Stream$Builder, IntStream$Builder]
  java/util/function: [Supplier, Consumer, Function, Predicate, UnaryOperator, BooleanSupplier,
                       BiConsumer, BiFunction, BiPredicate, BinaryOperator,
                       IntSupplier, IntConsumer, IntFunction, IntPredicate, IntUnaryOperator, IntBinaryOperator,
                       LongSupplier, LongConsumer, LongFunction, LongPredicate, LongUnaryOperator,
                       LongBinaryOperator, DoubleSupplier, DoubleConsumer, DoubleFunction, DoublePredicate,
                       DoubleUnaryOperator, DoubleBinaryOperator, ToIntFunction, ToLongFunction,
                       ToDoubleFunction, ToIntBiFunction, ToLongBiFunction, ToDoubleBiFunction,
                       IntToLongFunction, IntToDoubleFunction, LongToIntFunction, LongToDoubleFunction,
                       DoubleToIntFunction, DoubleToLongFunction, ObjIntConsumer, ObjLongConsumer]

# A program cannot extend these, so it cannot inherit the rest.
partly:
  java/lang/System: [in, out, err, exit, arraycopy, lineSeparator, gc]
  java/lang/IO: [print, println]
  java/lang/Class: [desiredAssertionStatus, getName, getSimpleName, getEnumConstants, isInstance, cast]
  java/util/Locale: [ROOT, US, ENGLISH, KOREA, KOREAN]
  java/nio/charset/Charset: [forName]
  # What javac uses for lambdas, records, concatenation and switches on types.
  java/lang/invoke/LambdaMetafactory: [metafactory]
  java/lang/runtime/ObjectMethods: [bootstrap]
  java/lang/invoke/StringConcatFactory: [makeConcat, makeConcatWithConstants]
  java/lang/runtime/SwitchBootstraps: [typeSwitch, enumSwitch]

# A pattern with no owner holds for any, since a program's own class may inherit the member.
refused:
  # What outlasts the class loader
  - '\.intern:\(\)'
  - '^java/lang/(Integer\.getInteger|Long\.getLong|Boolean\.getBoolean):'
  # Files
  - '^java/io/Print(Stream|Writer)\.<init>:\(Ljava/lang/String;'
  # Threads and the clock
  - '^java/.*\.parallel\w*:|\.parallel\w*:\(.*\)Ljava/'
  - '\.(wait|notify|notifyAll):\((J|JI)?\)V'
  # Chance
  - '^java/lang/(Strict)?Math\.random:'
  - '^java/util/(Splittable)?Random\.<init>:\(\)'
  - '^java/util/Collections\.shuffle:\(Ljava/util/List;\)'
  - '\.isProbablePrime:\(I\)|\.(next)?[pP]robablePrime:\(.*\)Ljava/'
  - '^java/lang/Object\.hashCode:|\.toIdentityString:'
  - '^java/util/stream/Collectors\.toUnmodifiable(Set|Map):'
  # A file lets a program skip past its end, and the imitation does not.
  - '^java/io/\w*Stream\.skip|\.skipNBytes:'
  # It would show the host's own frames.
  - '\.printStackTrace:\(L'

reserved: '^(javax?|jdk|sun|com/sun|netscape|org/(w3c|xml|ietf|jcp|graalvm)|images|toolbarButtonGraphics|dev/simpan)/'
