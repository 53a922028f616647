package dev.simpan.server.editor.jobs;

import dev.simpan.server.stored.StoredMessage;
import java.util.List;

/** Whether an output that an author has typed would be accepted, and the answer it was held to. */
public record StoredRuling(boolean accepted, String answer, List<StoredMessage> remarks) {}
