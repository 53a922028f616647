package dev.simpan.core.sandbox;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * One call to a service: a request written and a reply read. It may be run again on a fresh
 * process, so it must not rely on an earlier call. It holds a slot, so it must not run other boxes.
 */
@FunctionalInterface
public interface ServiceCall<T> {
  /**
   * @param toBox the service's stdin, flushed whenever {@code fromBox} is read
   * @param fromBox its stdout, which is not to be trusted
   * @throws IOException is laid at the service's door, so wrap any of your own
   */
  T talk(DataOutputStream toBox, DataInputStream fromBox) throws IOException;
}
