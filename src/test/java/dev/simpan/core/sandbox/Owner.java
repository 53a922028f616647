package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.host.SandboxSettings;
import java.nio.file.Path;

/** Stands for a server: holds a box of each kind, and waits a while to be killed. */
final class Owner {
  private Owner() {}

  public static void main(String[] arguments) throws Exception {
    var settings = SandboxSettings.defaults().withSlots(2).withWorkDirectory(Path.of(arguments[0]));
    try (var sandbox = Sandbox.open(settings)) {
      sandbox.startEarly(Boxes.shell("echo >&4; sleep 100"));
      sandbox
          .service(Boxes.shell("echo; sleep 100"))
          .call(Boxes.ROOMY, Priority.SUBMISSION, (toBox, fromBox) -> fromBox.readByte());
      var stubborn = Boxes.shell("trap '' TERM HUP; setsid sleep 100 & exec sleep 66");
      sandbox.run(Boxes.request(stubborn), Priority.SUBMISSION);
    }
  }
}
