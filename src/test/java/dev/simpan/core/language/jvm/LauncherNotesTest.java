package dev.simpan.core.language.jvm;

import static dev.simpan.core.language.TestToolchain.javaMain;
import static dev.simpan.core.language.TestToolchain.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Crash;
import dev.simpan.core.language.TestToolchain.Ran;
import dev.simpan.core.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program can write any notes that it likes. */
class LauncherNotesTest {
  private static byte[] note(String lineage) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeByte('M');
    out.writeInt(1);
    out.writeUTF(lineage);
    out.writeUTF("");
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @CsvSource({
    "java.lang.Error, java.lang.Error",
    "java.lang.Input_was_3_4 java.io.IOException, java.io.IOException",
    "java.lang.String, ''",
    "dev.simpan.core.sandbox.box.SandboxException, ''",
  })
  void onlyAnExceptionOfTheJdkIsStandard(String lineage, String standard) throws IOException {
    assertThat(LauncherNotes.read(note(lineage), true)).map(Crash::standardType).hasValue(standard);
  }

  @Property(seed = "1", tries = 300)
  void rubbishAfterANoteLeavesItStanding(@ForAll byte[] rubbish) throws IOException {
    var notes = new ByteArrayOutputStream();
    notes.write(note("java.lang.Error"));
    notes.write(rubbish);

    assertThat(LauncherNotes.read(notes.toByteArray(), true))
        .map(Crash::type)
        .hasValue("java.lang.Error");
  }

  @Test
  void aLineOutsideTheSourceIsDropped() {
    Ran ran =
        run(
            javaMain(
                """
            var forged = new Error();
            forged.setStackTrace(new StackTraceElement[] {new StackTraceElement("Main", "main", "", 31337)});
            throw forged;
            """));

    assertThat(ran.notes()).containsExactly(Message.of("run.exception", "java.lang.Error"));
    assertThat(ran.result().crashLine()).isZero();
  }
}
