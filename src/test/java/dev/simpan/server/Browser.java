package dev.simpan.server;

import static java.util.Objects.requireNonNullElseGet;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium. With {@code -Dscreenshots=FOLDER} it also saves what a test looks at. */
public final class Browser implements AutoCloseable {
  /** One for each language, kept for the next test. */
  private static final Map<String, ChromeDriver> IDLE = new ConcurrentHashMap<>();

  private final TestServer server;
  private final String language;
  private final ChromeDriver driver;

  public Browser(TestServer server, String language) {
    this.server = server;
    this.language = language;
    this.driver = requireNonNullElseGet(IDLE.remove(language), () -> start(language));
  }

  private static ChromeDriver start(String language) {
    var options =
        new ChromeOptions()
            .addArguments(
                "--headless",
                "--window-size=1280,900",
                "--accept-lang=" + language,
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    onPath("chromium").ifPresent(options::setBinary);
    var service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(onPath("chromedriver").orElseThrow());
    var driver = new ChromeDriver(service.build(), options);
    Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
    return driver;
  }

  public ChromeDriver driver() {
    return driver;
  }

  public void open(String path) {
    driver.get(server.url(path));
  }

  /** Fills in the form that signs up or in, and waits until it has worked. */
  public void enter(String name, String password) {
    find("[name=username]").sendKeys(name);
    find("[name=password]").sendKeys(password);
    click("main button");
    awaitText(".account", name);
  }

  /** Waits until the element is there. */
  public WebElement find(String selector) {
    return await(selector, element -> true);
  }

  public void click(String selector) {
    find(selector).click();
  }

  /** Uses a link or a button by keyboard, also one in a part that is being drawn anew. */
  public void press(String selector) {
    Awaitility.await()
        .atMost(Duration.ofSeconds(60))
        .pollDelay(Duration.ZERO)
        .pollInSameThread()
        .ignoreException(StaleElementReferenceException.class)
        .untilAsserted(() -> find(selector).sendKeys(Keys.ENTER));
  }

  /** Sets a field at once, as pasting does. */
  public void paste(String selector, String text) {
    driver.executeScript(
        "arguments[0].value = arguments[1];"
            + "arguments[0].dispatchEvent(new Event('input', {bubbles: true}))",
        find(selector),
        text);
  }

  public void awaitText(String selector, String text) {
    await(selector, element -> element.getText().contains(text));
  }

  public void awaitNo(String selector) {
    await("html:not(:has(" + selector + "))", element -> true);
  }

  /** Errors and warnings since the last call, a blocked or failed request among them. */
  public List<String> consoleErrors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
        .map(Object::toString)
        .toList();
  }

  /** From now on, saves downloads there. */
  public void downloadInto(Path folder) {
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  /** Runs a script in the page, and gives what it returns. */
  public Object script(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** From now on, shows pages as a system that is set to dark does. */
  public void preferDark() {
    var dark = Map.of("name", "prefers-color-scheme", "value", "dark");
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(dark)));
  }

  /** From now on, shows pages on a screen of a phone's size. */
  public void usePhone() {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 390, "height", 844, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Undoes {@link #usePhone}. */
  public void useDesktop() {
    driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
  }

  /** Does something in a new tab, closes that, and comes back. */
  public void inAnotherTab(Runnable action) {
    String first = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.TAB);
    try {
      action.run();
    } finally {
      driver.close();
      driver.switchTo().window(first);
    }
  }

  /** Marks a page that a person would look at, and checks what every such page must keep to. */
  public void look(String name) {
    saveScreenshot(name);
    new PageAudit(driver).check(name);
  }

  private void saveScreenshot(String name) {
    String folder = System.getProperty("screenshots");
    if (folder != null) {
      try {
        Path file = Files.createDirectories(Path.of(folder)).resolve(name + ".png");
        Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Leaves it as new: one fresh tab, and nothing stored. */
  @Override
  public void close() {
    var used = driver.getWindowHandles();
    String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
    used.forEach(tab -> driver.switchTo().window(tab).close());
    driver.switchTo().window(fresh);
    driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
    driver.executeCdpCommand(
        "Storage.clearDataForOrigin", Map.of("origin", server.url(""), "storageTypes", "all"));
    consoleErrors();
    IDLE.put(language, driver);
  }

  private WebElement await(String selector, Predicate<WebElement> ready) {
    try {
      return Awaitility.await()
          .atMost(Duration.ofSeconds(60))
          .pollDelay(Duration.ZERO)
          .pollInSameThread()
          .ignoreExceptionsInstanceOf(WebDriverException.class)
          .until(
              () -> Optional.of(driver.findElement(By.cssSelector(selector))).filter(ready),
              Optional::isPresent)
          .orElseThrow();
    } catch (ConditionTimeoutException e) {
      // On one line, which is all that a build's summary shows.
      String page = driver.findElement(By.tagName("body")).getText().replaceAll("\\s+", " ");
      throw new AssertionError(
          "Waited in vain for %s at %s: %s".formatted(selector, driver.getCurrentUrl(), page), e);
    }
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(":"))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
