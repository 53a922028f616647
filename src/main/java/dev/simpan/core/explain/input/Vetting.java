package dev.simpan.core.explain.input;

import dev.simpan.core.format.InputFormat;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Which parts of a package a search may rely on.
 *
 * @param validators those that work. Every input must pass them
 * @param vouching whether passing them shows that an input is valid
 * @param solutions up to three that must agree, the reference first
 * @param inferred the likeliest first. None unless the validators vouch
 * @param remarks for the admin, on what cannot be used
 */
record Vetting(
    List<Path> validators,
    boolean vouching,
    List<Path> solutions,
    Optional<SearchAids.Generator> generator,
    Optional<InputFormat> authored,
    List<InputFormat> inferred,
    List<Message> remarks) {
  boolean sufficient() {
    return !solutions.isEmpty() && (vouching || generator.isPresent() || authored.isPresent());
  }

  /** Whether an input that was cut or changed can be shown to be valid. */
  boolean checksChanges() {
    return vouching || authored.isPresent();
  }
}
