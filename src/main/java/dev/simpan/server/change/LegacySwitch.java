package dev.simpan.server.change;

import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.PolicyChange;
import dev.simpan.server.catalog.RevisionContent;
import java.util.Optional;

/**
 * A switch of a problem's policy, which the first release made as a revision. Histories still list
 * these, and one that was waiting at the upgrade is still carried out.
 */
public sealed interface LegacySwitch extends Change {
  PolicyChange policy();

  @Override
  default Optional<RevisionContent> apply(ChangeContext context) {
    return Optional.of(context.base());
  }

  record SetVisible(boolean visible) implements LegacySwitch {
    @Override
    public Message summary() {
      return Message.of(visible ? "revision.change-shown" : "revision.change-hidden");
    }

    @Override
    public PolicyChange policy() {
      return new PolicyChange(visible, null, null);
    }
  }

  record SetExplained(boolean explained) implements LegacySwitch {
    @Override
    public Message summary() {
      return Message.of(explained ? "revision.change-explained" : "revision.change-unexplained");
    }

    @Override
    public PolicyChange policy() {
      return new PolicyChange(null, explained, null);
    }
  }
}
