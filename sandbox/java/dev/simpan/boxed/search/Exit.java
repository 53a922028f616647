package dev.simpan.boxed.search;

import java.util.function.IntConsumer;

/** What a hosted program calls in place of {@link System#exit}, and what then unwinds its stack. */
public final class Exit extends Error {
  private static final long serialVersionUID = 1L;

  private static volatile IntConsumer listener = code -> {};

  Exit() {
    super(null, null, false, false);
  }

  static void tell(IntConsumer next) {
    listener = next;
  }

  public static void exit(int code) {
    listener.accept(code);
    throw new Exit();
  }
}
