package dev.simpan.core.language.bytecode;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * All that a program's class files refer to. Names are the JVM's own, as in {@code java/io/File}.
 */
public final class Bytecode {
  /** Names by which a program can get past {@code System.in} and {@code System.out}. */
  private static final Pattern AROUND_STREAMS =
      Pattern.compile("java[/.]io[/.]FileDescriptor|/dev/(std|fd)|/proc/self/fd|inheritIO");

  /** With both, it can end without emptying a buffer. The second is a common word by itself. */
  private static final Pattern RUNTIME = Pattern.compile("java[/.]lang[/.]Runtime\\b");

  private static final Pattern HALT = Pattern.compile("^halt$|\\.halt:");

  /**
   * A field, method or constructor.
   *
   * @param direct false where the program holds a handle on it, as for {@code Set::of}
   */
  record Use(String owner, String name, String descriptor, boolean direct) {
    String signature() {
      return owner + "." + name + ":" + descriptor;
    }
  }

  private final Set<String> own = new HashSet<>();
  private final Set<String> supertypes = new HashSet<>();
  private final Set<Type> literals = new HashSet<>();
  private final Set<Use> members = new HashSet<>();
  private final Set<String> strings = new HashSet<>();
  private final IdentityOrder order = new IdentityOrder();
  private List<String> signatures = List.of();
  private boolean readable = true;
  private boolean unusual;

  private Bytecode() {}

  public static Bytecode read(Collection<byte[]> classFiles) {
    var code = new Bytecode();
    try {
      for (byte[] file : classFiles) {
        new ClassReader(file).accept(code.new Declarations(), ClassReader.SKIP_FRAMES);
      }
    } catch (RuntimeException | StackOverflowError e) {
      // As from a JDK that is newer than ASM. Such a program gets no short cut of any kind.
      code.readable = false;
    }
    code.signatures = code.members.stream().map(Use::signature).toList();
    return code;
  }

  /** Whether all that it reads and prints goes through {@code System.in} and {@code System.out}. */
  public boolean keepsToStandardStreams() {
    return readable && !mentions(AROUND_STREAMS) && !(mentions(HALT) && mentions(RUNTIME));
  }

  private boolean mentions(Pattern name) {
    return Stream.concat(strings.stream(), signatures.stream()).anyMatch(name.asPredicate());
  }

  /** Whether it has no finalizer, native method or computed constant. */
  boolean isOrdinary() {
    return readable && !unusual;
  }

  boolean mayRestOnIdentityHashes() {
    return order.mayMatter(own, signatures);
  }

  Set<String> own() {
    return own;
  }

  Set<String> supertypes() {
    return supertypes;
  }

  /** Class literals and method types. */
  Set<Type> literals() {
    return literals;
  }

  Set<Use> members() {
    return members;
  }

  private void constant(@Nullable Object value) {
    if (value instanceof String text) {
      strings.add(text);
    } else if (value instanceof Type type) {
      literals.add(type);
    } else if (value instanceof Handle handle) {
      members.add(new Use(handle.getOwner(), handle.getName(), handle.getDesc(), false));
    } else if (value instanceof ConstantDynamic) {
      unusual = true;
    }
  }

  private final class Declarations extends ClassVisitor {
    private String className = "";

    Declarations() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        String signature,
        String superName,
        String[] interfaces) {
      own.add(name);
      className = name;
      order.note(signature);
      supertypes.add(requireNonNull(superName));
      supertypes.addAll(List.of(interfaces));
    }

    @Override
    public @Nullable FieldVisitor visitField(
        int access, String name, String descriptor, String signature, Object value) {
      constant(value);
      order.note(signature);
      if ((access & Opcodes.ACC_STATIC) == 0) {
        order.declareField(className, requireNonNullElse(signature, descriptor));
      }
      return null;
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      unusual |= name.equals("finalize") || (access & Opcodes.ACC_NATIVE) != 0;
      order.note(signature);
      if (name.equals("hashCode")) {
        order.declareHashCode(className);
      }
      return new Instructions();
    }
  }

  private final class Instructions extends MethodVisitor {
    Instructions() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      members.add(new Use(owner, name, descriptor, true));
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      members.add(new Use(owner, name, descriptor, true));
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      // Only the JVM calls a bootstrap method, so the types that it takes are out of reach.
      members.add(new Use(bootstrap.getOwner(), bootstrap.getName(), descriptor, true));
      Stream.of(arguments).forEach(Bytecode.this::constant);
    }

    @Override
    public void visitLocalVariable(
        String name, String descriptor, String signature, Label start, Label end, int index) {
      order.note(signature);
    }

    @Override
    public void visitLdcInsn(Object value) {
      constant(value);
    }
  }
}
