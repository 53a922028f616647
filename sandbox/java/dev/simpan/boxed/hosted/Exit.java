package dev.simpan.boxed.hosted;

/** What a hosted program calls in place of {@link System#exit}, and what then unwinds its stack. */
public final class Exit extends Error {
  private static final long serialVersionUID = 1L;

  Exit() {
    super(null, null, false, false);
  }

  public static void exit(int code) {
    HostedRun.current().exited(code);
    throw new Exit();
  }
}
