package dev.simpan.server.solve;

import dev.simpan.server.Browser;
import java.util.Base64;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The editor on a problem's page, as a test uses it. */
public record EditorPane(Browser browser) {
  private static final String ACE = "arguments[0].env.editor";

  public String code() {
    return (String) browser.script("return " + ACE + ".getValue()", browser.find(".ace_editor"));
  }

  /** Replaces all of the code, as selecting it and pasting does. */
  public void paste(String code) {
    browser.script(
        ACE + ".selectAll(); " + ACE + ".onPaste(arguments[1])", browser.find(".ace_editor"), code);
  }

  void press(CharSequence... keys) {
    // The driver would move the cursor if it had to focus the editor itself.
    browser.script(ACE + ".focus()", browser.find(".ace_editor"));
    browser.driver().switchTo().activeElement().sendKeys(keys);
  }

  /** Types an input of one's own, in place of the sample. */
  void typeInput(String input) {
    browser.click("[name=on][value=input]");
    browser.paste("[name=input]", input);
  }

  /** Picks the earlier draft whose entry shows this text. */
  void bringBack(String text) {
    browser.click("#show-earlier");
    browser
        .find("#earlier")
        .findElement(By.xpath("li[contains(., '" + text + "')]/button"))
        .click();
  }

  /** Whether typing would go into the editor, and its first line is on the screen. */
  boolean isAtHand() {
    return (Boolean)
        browser.script(
            "const top = arguments[0].getBoundingClientRect().top;"
                + "return "
                + ACE
                + ".isFocused() && top >= 0 && top < innerHeight / 2",
            browser.find(".ace_editor"));
  }

  void runByKeys() {
    press(Keys.chord(Keys.CONTROL, Keys.SHIFT, Keys.ENTER));
  }

  public void submitByKeys() {
    press(Keys.chord(Keys.CONTROL, Keys.ENTER));
  }

  /** Drops a file on an element, as from a file manager. */
  void drop(String selector, String fileName, byte[] content) {
    browser.script(
        """
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(arguments[2]), letter => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], arguments[1]));
        arguments[0].dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
        """,
        browser.find(selector),
        fileName,
        Base64.getEncoder().encodeToString(content));
  }

  String field(String name) {
    return browser.find("[name=" + name + "]").getDomProperty("value");
  }
}
