package dev.simpan.core.language.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharingAllowlistTest {
  private static final String PROGRAM =
      """
      import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*;
      public class Main { public static void main(String[] args) throws Exception { %s } }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var in = new BufferedReader(new InputStreamReader(System.in, \"UTF-8\")); System.out.printf(Locale.US, \"%d\", Integer.parseInt(new StringTokenizer(in.readLine()).nextToken())); System.exit(0);",
        "record P(int r, String c) {} System.out.println(new HashSet<>(List.of(new P(1, \"\"))) + \"!\" + args.length);",
        "enum D { U, L } switch (D.valueOf(\"U\")) { case U -> new EnumMap<D, Integer>(D.class); default -> D.values(); }",
        "try (var out = new PrintWriter(System.out)) { assert args.length == 0; out.println(new int[0].clone().length); } catch (Exception e) { e.printStackTrace(); }",
        "Arrays.stream(args).map(String::trim).sorted(Comparator.comparing(s -> s.length())).collect(Collectors.groupingBy(s -> s, Collectors.counting()));",
        "enum D { U } Set<D> seen = new HashSet<>(); seen.add(D.U); seen.contains(D.U);",
        "record P(int r) {} Map<P, int[]> at = new HashMap<>(); for (P p : at.keySet()) p.r();",
        "class Stack2 extends ArrayDeque<java.awt.Point> {} new Stack2().push(new java.awt.Point(1, 2)); Map.of('a', 1).get('a'); new Random(1).nextInt(); BigInteger.TEN.pow(3);"
      })
  void whatReadsComputesAndWritesMayShare(String statements) throws IOException {
    assertThat(SharingAllowlist.objection(compile(statements))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          setProperty     | System.setProperty("a", "b");
          getInteger      | Integer.getInteger("a");
          setDefault      | Locale.setDefault(Locale.US);
          setOut          | System.setOut(System.err);
          intern          | args[0].intern();
          intern          | Function<String, String> f = String::intern;
          File            | new Scanner(new File("a"));
          PrintWriter     | new PrintWriter("/tmp/a");
          PrintStream     | class Mine extends PrintStream { Mine() throws IOException { super("/tmp/a", "UTF-8"); } }
          Formatter       | new Formatter("/tmp/a");
          Thread          | new Thread(() -> {}).start();
          Thread          | class Mine extends Thread {}
          parallelStream  | class Mine extends ArrayList<String> {} new Mine().parallelStream();
          parallelSort    | Arrays.parallelSort(new int[0]);
          wait            | args.wait(1);
          class files     | class Mine { protected void finalize() {} }
          forName         | Class.forName("Main");
          getClassLoader  | Main.class.getClassLoader();
          Thread$State    | EnumSet.allOf(Thread.State.class);
          getStackTrace   | new Error().getStackTrace();
          printStackTrace | class Mine extends Error {} new Mine().printStackTrace(System.out);
          Runtime         | Runtime.getRuntime().freeMemory();
          nanoTime        | System.nanoTime();
          Date            | new Date();
          random          | Math.random();
          Random          | new Random();
          Random          | Supplier<Random> s = Random::new;
          shuffle         | Collections.shuffle(new ArrayList<>());
          isProbablePrime | BigInteger.TEN.isProbablePrime(9);
          hashCode        | new Object().hashCode();
          skip            | System.in.skip(9);
          identity        | enum D { U } Map<D, Long> all = new HashMap<>(); all.values();
          identity        | class Node {} var all = new HashSet<Node>(); for (Node n : all) {}
          identity        | enum D { U } record P(D d) {} Set<P> all = new HashSet<>(); new ArrayList<>(all);
          Set.of          | Function<String, Set<String>> f = Set::of;
          """)
  void whatOutlastsARunOrVariesMayNot(String named, String statements) throws IOException {
    assertThat(SharingAllowlist.objection(compile(statements)).orElseThrow()).contains(named);
  }

  @Test
  void aDamagedClassFileIsRefusedOrReadAndNeverThrows() throws IOException {
    compile("System.exit(Set.of(\"a\" + args.length).size());");
    byte[] sound = Files.readAllBytes(folder.resolve("Main.class"));
    var random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
      byte[] damaged = sound.clone();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      refused += SharingAllowlist.objection(Bytecode.read(List.of(damaged))).isPresent() ? 1 : 0;
      HostedForm.of(damaged);
    }
    assertThat(refused).isBetween(40, 399);
  }

  private Bytecode compile(String statements) throws IOException {
    Path source = Files.writeString(folder.resolve("Main.java"), PROGRAM.replace("%s", statements));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-g",
                    "-nowarn",
                    "-Xlint:none",
                    "-cp",
                    folder.toString(),
                    source.toString()))
        .isZero();
    var classes = new ArrayList<byte[]>();
    try (var files = Files.newDirectoryStream(folder, "*.class")) {
      for (Path file : files) {
        classes.add(Files.readAllBytes(file));
      }
    }
    return Bytecode.read(classes);
  }
}
