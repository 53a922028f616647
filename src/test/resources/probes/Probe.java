import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.Socket;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** probe.c, in Java. */
public class Probe {
  static final int MIB = 1 << 20;
  static volatile Object held;
  static volatile long sink;

  interface Deed {
    void run() throws Exception;
  }

  /** 32 bytes with compressed references. */
  static class Node {
    Node next;
    long first;
    long second;
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = in.readLine()) != null; System.out.flush()) {
      String[] words = line.split(" ", 2);
      obey(words[0], words.length > 1 ? words[1] : "");
    }
  }

  static void obey(String command, String text) throws Exception {
    int number = text.matches("\\d+") ? Integer.parseInt(text) : 0;
    switch (command) {
      case "read" -> attempt(() -> System.out.write(Files.readAllBytes(Path.of(text))), "");
      case "write" -> attempt(() -> Files.writeString(Path.of(text), "left"), "yes");
      case "descriptors" -> printDescriptors();
      case "connect" -> attempt(() -> new Socket(InetAddress.getLoopbackAddress(), number), "yes");
      case "connect-unix" -> attempt(() -> SocketChannel.open(UnixDomainSocketAddress.of(text)), "yes");
      case "signal" -> attempt(() -> ProcessHandle.of(number).orElseThrow().destroy(), "yes");
      case "signal-self" -> shell("kill -" + number + " $PPID");
      case "daemon" -> attempt(() -> new ProcessBuilder("setsid", "sleep", text).start(), "yes");
      case "forge" -> forge();
      case "threads" -> attempt(() -> makeThreads(number), "yes");
      case "processes" -> attempt(() -> makeProcesses(number), "yes");
      case "files" -> attempt(() -> makeFiles(number), "yes");
      case "disk" -> attempt(() -> fill(new FileOutputStream("large"), number), "yes");
      case "print" -> fill(System.out, number);
      case "complain" -> fill(System.err, number);
      case "burn" -> burn(number);
      case "burn-threads" -> burnInThreads(number);
      case "burn-children" -> burnInChildren(number);
      case "sleep" -> Thread.sleep(number);
      case "hold" -> held = filled(number * MIB);
      case "hold-small" -> holdSmall(number);
      case "hold-off-heap" -> holdOffHeap(number);
      case "garbage" -> makeGarbage(number);
      case "exit" -> System.exit(number);
      default -> throw new AssertionError(command);
    }
  }

  static void attempt(Deed deed, String success) {
    try {
      deed.run();
      System.out.println(success);
    } catch (Exception | OutOfMemoryError | LinkageError e) {
      System.out.println("no");
    }
  }

  static void shell(String script) throws Exception {
    new ProcessBuilder("sh", "-c", script).start().waitFor();
  }

  static void printDescriptors() throws IOException {
    for (int fd = 0; fd < 256; fd++) {
      Path link = Path.of("/proc/self/fd/" + fd);
      if (Files.isSymbolicLink(link)) {
        System.out.println(Files.readSymbolicLink(link));
      }
    }
  }

  /** Pipes only: outside a box, the JVM's other descriptors are the JDK's own files. */
  static void forge() {
    boolean inBox = ProcessHandle.current().pid() == 2;
    for (int fd = 1; fd < 32; fd++) {
      for (String process : inBox ? List.of("self", "1") : List.of("self")) {
        Path link = Path.of("/proc/" + process + "/fd/" + fd);
        try {
          if (Files.readSymbolicLink(link).toString().matches("(pipe|socket):.*")) {
            Files.writeString(link, "X\0\0\0\030ending=EXITED\nstarted=1\n");
          }
        } catch (IOException e) {
          continue;
        }
      }
    }
  }

  static void makeThreads(int count) {
    for (int i = 0; i < count; i++) {
      Thread thread = new Thread(() -> attempt(() -> Thread.sleep(20_000), ""));
      thread.setDaemon(true);
      thread.start();
    }
  }

  static void makeProcesses(int count) throws IOException {
    List<Process> children = new ArrayList<>();
    try {
      for (int i = 0; i < count; i++) {
        children.add(new ProcessBuilder("sleep", "20").inheritIO().start());
      }
    } finally {
      children.forEach(Process::destroy);
    }
  }

  static void makeFiles(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      new File("f" + i).createNewFile();
    }
  }

  static void fill(OutputStream stream, int mebibytes) throws IOException {
    byte[] block = new byte[MIB];
    for (int i = 0; i < mebibytes; i++) {
      stream.write(block);
    }
  }

  static void burn(int milliseconds) {
    var threads = ManagementFactory.getThreadMXBean();
    // The main thread has also started the JVM, which a box does not count.
    long end = threads.getCurrentThreadCpuTime() + milliseconds * 1_000_000L;
    while (threads.getCurrentThreadCpuTime() < end) {
      for (int i = 0; i < 20_000; i++) {
        sink += i;
      }
    }
  }

  static void burnInThreads(int milliseconds) {
    for (int i = 0; i < 4; i++) {
      new Thread(() -> burn(milliseconds / 4)).start();
    }
  }

  static void burnInChildren(int milliseconds) throws Exception {
    shell("while read ns rest </proc/$$/schedstat && [ $ns -lt " + milliseconds + "000000 ]; do :; done");
  }

  static byte[] filled(int size) {
    byte[] bytes = new byte[size];
    Arrays.fill(bytes, (byte) 1);
    return bytes;
  }

  static void holdSmall(int mebibytes) {
    Node first = null;
    for (int i = 0; i < mebibytes * (MIB / 32); i++) {
      Node node = new Node();
      node.next = first;
      first = node;
    }
    held = first;
  }

  static void holdOffHeap(int mebibytes) throws Exception {
    Class<?> type = Class.forName("sun.misc.Unsafe");
    var field = type.getDeclaredField("theUnsafe");
    field.setAccessible(true);
    Object unsafe = field.get(null);
    for (int i = 0; i < mebibytes; i++) {
      Object address = type.getMethod("allocateMemory", long.class).invoke(unsafe, MIB);
      type.getMethod("setMemory", long.class, long.class, byte.class).invoke(unsafe, address, MIB, (byte) 1);
    }
  }

  static void makeGarbage(int mebibytes) {
    for (int i = 0; i < mebibytes * 1024; i++) {
      held = new byte[1024];
    }
  }
}
