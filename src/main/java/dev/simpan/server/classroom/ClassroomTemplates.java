package dev.simpan.server.classroom;

import dev.simpan.server.account.SignUpPolicy;
import dev.simpan.server.roster.RosterField;
import dev.simpan.server.web.Listing;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates of members, rosters and progress. */
@CheckedTemplate(basePath = "classroom")
final class ClassroomTemplates {
  private ClassroomTemplates() {}

  static native TemplateInstance members(
      Listing<Member> members,
      String search,
      SignUpPolicy signUp,
      List<SignUpPolicy.Mode> modes,
      boolean saved,
      boolean deleted);

  static native TemplateInstance member(
      Member member,
      boolean hasWork,
      boolean saved,
      @Nullable ConfirmedAction done,
      @Nullable String password,
      int minutes);

  static native TemplateInstance confirm(Member member, ConfirmedAction action);

  static native TemplateInstance address(
      String typed, SiteAddresses.SiteAddress address, boolean saved);

  static native TemplateInstance progress(
      ProgressTable table, String section, List<String> sections);

  static native TemplateInstance roster(RosterTarget target, String text);

  static native TemplateInstance preview(
      RosterTarget target,
      RosterForm form,
      RosterPlan plan,
      List<RosterField> fields,
      boolean pasteUnread);

  static native TemplateInstance passwords(
      RosterTarget target,
      Slips slips,
      long handout,
      int minutes,
      SiteAddresses.SiteAddress address);
}
