package dev.simpan.server.worker;

import dev.simpan.core.language.ToolchainSettings;
import dev.simpan.core.sandbox.SandboxException;
import dev.simpan.core.sandbox.SandboxSettings;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.StartupException;
import java.util.Map;

/**
 * How this node judges, from its environment.
 *
 * @param webOnly whether {@code SIMPAN_SLOTS} is 0
 */
public record WorkerSettings(
    boolean webOnly, SandboxSettings sandbox, ToolchainSettings toolchain) {
  public static WorkerSettings from(Map<String, String> environment) throws StartupException {
    try {
      return new WorkerSettings(
          environment.getOrDefault("SIMPAN_SLOTS", "").strip().matches("0+"),
          SandboxSettings.from(environment).withSecret(Home.from(environment).root()),
          ToolchainSettings.server(environment));
    } catch (SandboxException e) {
      throw new StartupException(e.reason());
    } catch (IllegalArgumentException e) {
      throw new StartupException(Message.verbatim(String.valueOf(e.getMessage())));
    }
  }
}
