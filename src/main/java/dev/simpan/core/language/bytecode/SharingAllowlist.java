package dev.simpan.core.language.bytecode;

import dev.simpan.core.language.Languages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * Says whether a program may share a JVM with its own other tests. The list is {@code
 * sharing.yaml}.
 */
public final class SharingAllowlist {
  /**
   * @param whole classes by package, with all their members
   * @param partly members by class
   * @param refused patterns for {@code owner.name:descriptor}, which overrule both
   * @param reserved a pattern for names under which the JVM would find a class that is not the
   *     program's
   */
  private record Entries(
      Map<String, List<String>> whole,
      Map<String, Set<String>> partly,
      List<String> refused,
      Pattern reserved) {}

  private static final Entries ENTRIES = Languages.readOne("sharing.yaml", Entries.class);
  private static final Set<String> WHOLE =
      ENTRIES.whole().entrySet().stream()
          .flatMap(group -> group.getValue().stream().map(name -> group.getKey() + "/" + name))
          .collect(Collectors.toUnmodifiableSet());
  private static final Pattern REFUSED = Pattern.compile(String.join("|", ENTRIES.refused()));

  private SharingAllowlist() {}

  /** The first thing found that keeps the program from sharing. */
  public static Optional<String> objection(Bytecode code) {
    try {
      return code.isOrdinary() ? firstUnlisted(code) : Optional.of("its class files");
    } catch (RuntimeException malformed) {
      return Optional.of("its descriptors");
    }
  }

  private static Optional<String> firstUnlisted(Bytecode code) {
    if (code.mayRestOnIdentityHashes()) {
      return Optional.of("the order of identity hashes");
    }
    Set<String> own = code.own();
    return Stream.of(
            own.stream().filter(ENTRIES.reserved().asPredicate()),
            code.supertypes().stream().filter(name -> !own.contains(name) && !WHOLE.contains(name)),
            code.literals().stream().filter(type -> !isListed(type, own)).map(Type::getDescriptor),
            code.members().stream()
                .filter(member -> !isListed(member, own))
                .map(Bytecode.Use::signature))
        .flatMap(names -> names)
        .findFirst();
  }

  private static boolean isListed(Bytecode.Use member, Set<String> own) {
    String owner = member.owner();
    return (own.contains(owner)
            || owner.startsWith("[")
            || WHOLE.contains(owner)
            || ENTRIES.partly().getOrDefault(owner, Set.of()).contains(member.name()))
        && isListed(Type.getType(member.descriptor()), own)
        && !REFUSED.matcher(member.signature()).find()
        && (member.direct() || !HostedForm.givesSaltedOrder(owner, member.name()));
  }

  private static boolean isListed(Type type, Set<String> own) {
    return switch (type.getSort()) {
      case Type.METHOD ->
          isListed(type.getReturnType(), own)
              && Stream.of(type.getArgumentTypes()).allMatch(each -> isListed(each, own));
      case Type.ARRAY -> isListed(type.getElementType(), own);
      case Type.OBJECT -> {
        String name = type.getInternalName();
        yield own.contains(name) || WHOLE.contains(name) || ENTRIES.partly().containsKey(name);
      }
      default -> true;
    };
  }
}
