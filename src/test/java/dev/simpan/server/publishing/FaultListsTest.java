package dev.simpan.server.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.PlainJson;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultListsTest {
  @ParameterizedTest
  @CsvSource({"0, 1", "1000, 10", "1001, 10", "20000, 10", "500, 2000", "50, 100000"})
  void whatIsLeftOutIsCountedEvenAfterMoreAreAdded(int count, int length) {
    var fault = new Fault("1.in", 1, Message.verbatim("x".repeat(length)));

    var first = FaultLists.shortened(new Findings(List.of(), Collections.nCopies(count, fault)));
    var longer = new ArrayList<>(first.warnings());
    longer.add(fault);
    var second = FaultLists.shortened(new Findings(List.of(), longer));

    assertThat(FaultLists.count(first.warnings())).isEqualTo(count);
    assertThat(FaultLists.count(second.warnings())).isEqualTo(count + 1);
    assertThat(second.warnings()).hasSizeLessThanOrEqualTo(1001);
    assertThat(PlainJson.write(second)).hasSizeLessThan(400_000);
  }
}
