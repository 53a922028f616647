package dev.simpan.core.sandbox;

import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.host.Accounting;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The probers that a test is run with. */
final class Probers {
  /** Set on a host that is too slow for anything but the native probe in its best mode. */
  static final String NATIVE_ONLY = "simpan.native-only";

  /** Once for each language and each way of accounting. */
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.simpan.core.sandbox.Probers#all")
  @interface Every {}

  /** The same, and in a shared JVM, as if the allowlist had let the probe through. */
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.simpan.core.sandbox.Probers#withShared")
  @interface EveryAndShared {}

  /** For what only native code can try. */
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.simpan.core.sandbox.Probers#natives")
  @interface Native {}

  private Probers() {}

  static List<Sandbox> sandboxes() {
    Sandbox best = TestSandbox.get();
    boolean alone =
        Boolean.getBoolean(NATIVE_ONLY) || best.report().accounting() == Accounting.POLLING;
    return alone ? List.of(best) : List.of(best, Polling.SANDBOX);
  }

  static List<Prober> natives() {
    return sandboxes().stream().<Prober>map(NativeProber::new).toList();
  }

  static List<Prober> all() {
    return Boolean.getBoolean(NATIVE_ONLY)
        ? natives()
        : Stream.concat(natives().stream(), Submitted.ALL.stream()).toList();
  }

  static List<Prober> withShared() {
    return Boolean.getBoolean(NATIVE_ONLY)
        ? all()
        : Stream.concat(all().stream(), Stream.of(Submitted.SHARED_JAVA)).toList();
  }

  /** Java on the fast path, as a server runs it. */
  static Prober java() {
    return Submitted.JAVA;
  }

  /** Java in a JVM started for the run, as on a miss of the pool. */
  static Prober coldJava() {
    return Submitted.COLD_JAVA;
  }

  private static final class Polling {
    static final Sandbox SANDBOX = TestSandbox.open(SandboxSettings.defaults().withoutCgroups());
  }

  private static final class Submitted {
    /** Room for a few JVMs. */
    static final int POOL_MIB = 100;

    static final ToolchainSettings SETTINGS = ToolchainSettings.oneShot(System.getenv());
    static final Toolchain COLD = TestToolchain.get();
    static final Toolchain WARM = new Toolchain(TestSandbox.get(), SETTINGS.withPoolMiB(POOL_MIB));
    static final Prober JAVA = new SubmittedProber(WARM, "java", "Probe.java", true);
    static final Prober COLD_JAVA = new SubmittedProber(COLD, "java", "Probe.java", false);
    static final Prober SHARED_JAVA = new SharedProber(COLD_JAVA);
    static final List<Prober> ALL =
        List.of(
            JAVA,
            new SubmittedProber(COLD, "c", "probe.c", false),
            new SubmittedProber(COLD, "cpp", "probe.c", false),
            new SubmittedProber(COLD, "python", "probe.py", false));
  }
}
