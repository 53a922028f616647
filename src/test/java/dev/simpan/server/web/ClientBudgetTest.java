package dev.simpan.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClientBudgetTest {
  private final ClientBudget budget = new ClientBudget(100);
  private final List<String> dropped = new ArrayList<>();

  @Test
  void whoeverHoldsMostLosesTheirOldestShare() {
    hold("patient", "first", 30);
    hold("hoarder", "older", 30);
    hold("hoarder", "newer", 30);
    assertThat(dropped).isEmpty();
    hold("newcomer", "last", 30);
    assertThat(dropped).containsExactly("older");
  }

  @Test
  void aShareThatIsClosedOrDroppedCountsNoMore() {
    hold("a", "closed", 90).close();
    var first = hold("a", "first", 90);
    hold("b", "second", 20);
    first.resize(95);
    hold("c", "third", 80);
    assertThat(dropped).containsExactly("first");
  }

  @Test
  void aShareThatIsAloneMayBeOfAnySize() {
    hold("a", "huge", 1000);
    assertThat(dropped).isEmpty();
    hold("b", "small", 1);
    assertThat(dropped).containsExactly("huge");
  }

  private ClientBudget.Share hold(String client, String name, long bytes) {
    var share = budget.open(client, () -> dropped.add(name));
    share.resize(bytes);
    return share;
  }
}
