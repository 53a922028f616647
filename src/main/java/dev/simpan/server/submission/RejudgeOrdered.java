package dev.simpan.server.submission;

import dev.simpan.server.web.Viewer;
import java.util.List;

/** An event, in the transaction in which someone has submissions judged again. */
public record RejudgeOrdered(Viewer by, List<Long> submissionIds) {}
