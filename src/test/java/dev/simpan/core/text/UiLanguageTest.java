package dev.simpan.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class UiLanguageTest {
  @Test
  void eachTonguePicksItsOwnText() {
    var message = Message.bilingual("tank", "전차");
    assertThat(UiLanguage.ENGLISH.say(message)).isEqualTo("tank");
    assertThat(UiLanguage.KOREAN.say(message)).isEqualTo("전차");
  }

  @Test
  void anUnknownKeyIsShownAsItIs() {
    assertThat(UiLanguage.KOREAN.say("text.from-the-future")).isEqualTo("text.from-the-future");
  }

  @Property(seed = "1")
  void argumentsStayText(@ForAll String text) {
    String argument = "{1}$0\\'" + text;
    assertThat(UiLanguage.ENGLISH.say(Message.verbatim(argument))).isEqualTo(argument);
  }
}
