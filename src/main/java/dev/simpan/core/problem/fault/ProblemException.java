package dev.simpan.core.problem.fault;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.util.List;
import java.util.stream.Collectors;

/** A part of a package or an upload cannot do its job. The fault is never a learner's. */
public final class ProblemException extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int MOST_REASONS = 10;

  private final transient Message reason;

  public ProblemException(String messageKey, Object... arguments) {
    super(UiLanguage.ENGLISH.say(messageKey, arguments));
    this.reason = Message.of(messageKey, arguments);
  }

  /** With these reasons, each on a line of its own. */
  public ProblemException(List<Message> reasons) {
    this("text.bilingual", lines(reasons, UiLanguage.ENGLISH), lines(reasons, UiLanguage.KOREAN));
  }

  private static String lines(List<Message> reasons, UiLanguage uiLanguage) {
    return reasons.stream()
        .limit(MOST_REASONS)
        .map(uiLanguage::say)
        .collect(Collectors.joining("\n"));
  }

  public Message reason() {
    return reason;
  }
}
