package dev.simpan.server.web.templating;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** Only templates use tags. Declaring them here has their expressions checked too. */
@CheckedTemplate(basePath = "tags")
final class TagTemplates {
  private TagTemplates() {}

  static native TemplateInstance addCounterexample();

  static native TemplateInstance adminMenu();

  static native TemplateInstance apiEntries();

  static native TemplateInstance attemptCard();

  static native TemplateInstance block();

  static native TemplateInstance caughtBy();

  static native TemplateInstance dropZone();

  static native TemplateInstance excerpt();

  static native TemplateInstance faults();

  static native TemplateInstance growth();

  static native TemplateInstance limitFields();

  static native TemplateInstance markedLine();

  static native TemplateInstance marks();

  static native TemplateInstance moment();

  static native TemplateInstance pager();

  static native TemplateInstance policySwitches();

  static native TemplateInstance progressPager();

  static native TemplateInstance replay();

  static native TemplateInstance revisionStatus();

  static native TemplateInstance sideBySide();

  static native TemplateInstance skippedRows();

  static native TemplateInstance stamp();

  static native TemplateInstance memberTags();

  static native TemplateInstance statement();

  static native TemplateInstance typedTest();

  static native TemplateInstance verdict();

  static native TemplateInstance editorPhrases();

  static native TemplateInstance findings();

  static native TemplateInstance jobStatus();

  static native TemplateInstance labels();

  static native TemplateInstance lineField();

  static native TemplateInstance panel();

  static native TemplateInstance partDifference();

  static native TemplateInstance programFields();

  static native TemplateInstance seen();

  static native TemplateInstance textField();

  static native TemplateInstance trialFaults();

  static native TemplateInstance editButton();

  static native TemplateInstance placement();

  static native TemplateInstance courseMenu();

  static native TemplateInstance assignmentMenu();

  static native TemplateInstance sectionFilter();

  static native TemplateInstance commonMistakes();

  static native TemplateInstance sharedInputs();

  static native TemplateInstance codeComments();

  static native TemplateInstance standing();

  static native TemplateInstance zoneField();

  static native TemplateInstance clarification();
}
