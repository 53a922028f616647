package dev.simpan.server.worker;

import static dev.simpan.server.stored.JsonFormat.each;

import dev.simpan.core.sandbox.HostReport;
import dev.simpan.core.sandbox.host.Accounting;
import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredMessage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored form of a worker's {@link HostReport}. */
record StoredHostReport(@Nullable Accounting accounting, List<Entry> findings) {
  static final JsonFormat<HostReport> FORMAT =
      JsonFormat.of(
          1,
          StoredHostReport.class,
          it -> new StoredHostReport(it.accounting(), each(it.findings(), Entry::of)),
          it -> new HostReport(it.accounting, each(it.findings, Entry::restore)));

  record Entry(HostReport.Level level, StoredMessage message) {
    static Entry of(HostReport.Finding finding) {
      return new Entry(finding.level(), StoredMessage.of(finding.message()));
    }

    HostReport.Finding restore() {
      return new HostReport.Finding(level, message.restore());
    }
  }
}
