package dev.simpan.core.language.bytecode;

import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Changes a class for {@code dev.simpan.boxed.hosted}: {@code System.exit} ends only the run, and
 * what {@code Set.of} and {@code Map.of} give is watched.
 */
public final class HostedForm extends ClassVisitor {
  private static final String EXIT = "dev/simpan/boxed/hosted/Exit";
  private static final String SALTED_ORDER = "dev/simpan/boxed/hosted/SaltedOrder";

  private HostedForm(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  /** Empty if it cannot be changed, as when a method has no room for one more instruction. */
  public static Optional<byte[]> of(byte[] classFile) {
    try {
      var reader = new ClassReader(classFile);
      var writer = new ClassWriter(reader, 0);
      reader.accept(new HostedForm(writer), 0);
      return Optional.of(writer.toByteArray());
    } catch (RuntimeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  static boolean givesSaltedOrder(String owner, String name) {
    return (owner.equals("java/util/Set") || owner.equals("java/util/Map"))
        && (name.equals("of") || name.equals("ofEntries") || name.equals("copyOf"));
  }

  private static boolean isExit(String owner, String name) {
    return owner.equals("java/lang/System") && name.equals("exit");
  }

  private static Object redirected(Object constant) {
    return constant instanceof Handle handle && isExit(handle.getOwner(), handle.getName())
        ? new Handle(handle.getTag(), EXIT, handle.getName(), handle.getDesc(), false)
        : constant;
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    return new Calls(super.visitMethod(access, name, descriptor, signature, exceptions));
  }

  private static final class Calls extends MethodVisitor {
    Calls(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      super.visitMethodInsn(
          opcode, isExit(owner, name) ? EXIT : owner, name, descriptor, isInterface);
      if (givesSaltedOrder(owner, name)) {
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, SALTED_ORDER, "watch", "(L%1$s;)L%1$s;".formatted(owner), false);
      }
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      super.visitInvokeDynamicInsn(
          name, descriptor, bootstrap, Stream.of(arguments).map(HostedForm::redirected).toArray());
    }
  }
}
