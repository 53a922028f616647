package dev.simpan.boxed.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/**
 * As much of a class file as it takes to send the calls of one static method elsewhere: its
 * constant pool (JVMS 4.4). Boxes have the JDK alone, which has no API for this before Java 24.
 */
final class ClassFile {
  private static final int COUNT_AT = 8;
  private static final byte UTF8 = 1;
  private static final byte LONG = 5;
  private static final byte DOUBLE = 6;
  private static final byte CLASS = 7;
  private static final byte METHOD = 10;

  private final ByteBuffer bytes;

  /** Where each constant begins; 0 for a number that names none. */
  private final int[] offsets;

  private final int poolEnd;

  ClassFile(byte[] file) {
    bytes = ByteBuffer.wrap(file);
    offsets = new int[bytes.getChar(COUNT_AT)];
    int offset = COUNT_AT + 2;
    int index = 1;
    while (index < offsets.length) {
      offsets[index] = offset;
      byte tag = bytes.get(offset);
      index += tag == LONG || tag == DOUBLE ? 2 : 1;
      offset +=
          switch (tag) {
            case UTF8 -> 3 + bytes.getChar(offset + 1);
            case CLASS, 8, 16, 19, 20 -> 3;
            case 15 -> 4;
            case LONG, DOUBLE -> 9;
            default -> 5;
          };
    }
    poolEnd = offset;
  }

  boolean mentions(String text) {
    return new String(bytes.array(), 0, poolEnd, ISO_8859_1).contains(text);
  }

  /** The class file, calling the method of the same name and type in {@code newOwner} instead. */
  byte[] redirect(String owner, String method, String newOwner) {
    byte[] name = newOwner.getBytes(ISO_8859_1);
    var changed = ByteBuffer.allocate(bytes.capacity() + name.length + 6);
    changed.put(bytes.array(), 0, poolEnd);
    changed.put(UTF8).putChar((char) name.length).put(name);
    changed.put(CLASS).putChar((char) offsets.length);
    changed.put(bytes.array(), poolEnd, bytes.capacity() - poolEnd);
    changed.putChar(COUNT_AT, (char) (offsets.length + 2));
    for (int offset : offsets) {
      if (offset > 0
          && bytes.get(offset) == METHOD
          && nameBehind(offset + 1).equals(owner)
          && nameBehind(offset + 3).equals(method)) {
        changed.putChar(offset + 1, (char) (offsets.length + 1));
      }
    }
    return changed.array();
  }

  /** Follows a reference to a class, or to a name and type, and on to its name. */
  private String nameBehind(int reference) {
    int text = offsets[bytes.getChar(offsets[bytes.getChar(reference)] + 1)];
    return new String(bytes.array(), text + 3, bytes.getChar(text + 1), ISO_8859_1);
  }
}
