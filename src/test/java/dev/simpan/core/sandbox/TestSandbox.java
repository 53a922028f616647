package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.host.SandboxSettings;

/** The real sandbox, opened once for all the tests of a JVM. Do not close it. */
public final class TestSandbox {
  private static final Sandbox SHARED = open(SandboxSettings.defaults());

  private TestSandbox() {}

  public static Sandbox get() {
    return SHARED;
  }

  /** One that is closed when the JVM exits. */
  static Sandbox open(SandboxSettings settings) {
    var sandbox = Sandbox.open(settings);
    Runtime.getRuntime().addShutdownHook(new Thread(sandbox::close));
    return sandbox;
  }
}
