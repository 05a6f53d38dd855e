package dev.puzzlepaths.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Service;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

class PlaygroundIT {
    private static ChromeDriver browser;

    @BeforeAll
    static void open() {
        browser = Browser.open();
    }

    @AfterAll
    static void close() {
        if (browser != null) {
            browser.quit();
        }
    }

    /** A breach of the content policy and an uncaught exception both show in the console. */
    @AfterEach
    void theConsoleHasNothingButRefusedRequests() {
        assertThat(browser.manage().logs().get("browser").getAll())
                .extracting(LogEntry::getMessage)
                .allMatch(message -> message.contains("responded with a status of 400"));
    }

    private static void visit(String state) {
        browser.get("about:blank");
        browser.get(Service.shared().url("/#" + state));
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static long count(String selector) {
        return (Long) browser.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
    }

    private static void type(String selector, CharSequence... keys) {
        find(selector).clear();
        find(selector).sendKeys(keys);
    }

    private static void awaitStatus(String text) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(find("#status").getDomProperty("textContent"))
                        .isEqualTo(text));
    }

    @Test
    void opensOnALadderWithItsChangedDigitsCurlLineAndDocs() {
        visit("");
        awaitStatus("1033 to 8179 in 6 steps");
        assertThat(count("[data-changed=true]")).isEqualTo(6);
        assertThat(find("#curl").getText())
                .isEqualTo("curl '" + Service.shared().url("/prime-path?from=1033&to=8179&format=text'"));
        assertThat(Service.shared().get("/").header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
        find("#docs").click();
        assertThat(find(".opblock.is-open .opblock-summary-path").getDomAttribute("data-path"))
                .isEqualTo("/prime-path");
    }

    @Test
    void offersTheNearestPrimesBesideTheFieldWithoutRounding() {
        visit("view=ladder&from=999999999999999999&to=999999999999999989");
        WebElement offer = find("label:has([name=from][aria-invalid]) + .error button");
        assertThat(offer.getText()).isEqualTo("999999999999999989");
        offer.sendKeys(Keys.ENTER);
        awaitStatus("999999999999999989 to 999999999999999989 in 0 steps");
        assertThat(count("[aria-invalid]")).isZero();
    }

    @Test
    void showsThatASearchIsRunningAndKeepsItInTheAddress() {
        visit("view=ladder");
        awaitStatus("1033 to 8179 in 6 steps");
        type("#ladder [name=from]", "523498119031491607");
        type("#ladder [name=to]", "889547311872692651");
        assertThat(browser.executeScript("document.forms.ladder.requestSubmit(); return"
                        + " document.querySelector('[aria-busy=true] #status').textContent"))
                .isEqualTo("Searching…");
        browser.navigate().refresh();
        awaitStatus("523498119031491607 to 889547311872692651 in 20 steps");
        browser.navigate().back();
        await().until(() -> !browser.getCurrentUrl().contains("523498119031491607"));
    }

    @Test
    void drawsARandomPuzzle() {
        visit("view=ladder&from=2&to=3");
        awaitStatus("2 to 3 in 1 step");
        find("#random-ladder").click();
        await().until(() -> count("[data-changed=true]") == 6);
    }

    @Test
    void clicksAndKeysPlaceKnightsAndBlocks() {
        visit("view=knights&knights=A1&blocked=");
        find("[data-square=D4]").click();
        awaitStatus("Meet on A1 in 2 moves");
        find("[name=tool][value=blocked]").click();
        find("[data-square=B3]").click();
        await().until(() -> count("[aria-busy=false] [data-square=B3][fill='#1c2536']") == 1);
        find("#result").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ENTER);
        awaitStatus("The knights cannot meet");
        assertThat(find("[name=blocked]").getDomProperty("value")).isEqualTo("B3,C2");
    }

    @Test
    void theSliderStepsThroughTheLayers() {
        visit("view=layers");
        awaitStatus("Breadth-first search from 1033 to 8179");
        assertThat(count("[data-layer]:not(.beyond)")).isEqualTo(7);
        find("[name=layer]").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
        assertThat(count("[data-layer]:not(.beyond)")).isEqualTo(2);
        browser.navigate().refresh();
        await().until(() -> count("[data-layer]:not(.beyond)") == 2);
        find("option[value=catch-cow]").click();
        awaitStatus("Breadth-first search from 5 to 17");
    }

    @Test
    void findsAStudentsBugAndShowsTheirTextAsText() {
        visit("view=check");
        assertThat(find(".cause").getText()).contains("first digit");
        type("[name=output]", "<img/src=x> 6 0");
        find("#check button").click();
        await().ignoreExceptions().until(() -> find("#result dl").getText().contains("<img/src=x>"));
        assertThat(count("#result img")).isZero();

        find("#load-tests").click();
        await().until(() -> find("[name=input]").getDomProperty("value").startsWith("100\n"));
        type("[name=output]", Fixtures.judge("prime-path", Fixtures.tests("prime-path", 1, 100)));
        find("#check button").click();
        awaitStatus("Accepted");
    }

    @Test
    void everyViewFitsAPhone() {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 375, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
            visit("");
            for (String view : List.of("knights", "tour", "cow", "layers", "check", "ladder")) {
                find("nav a[href='#view=" + view + "']").click();
                find("main:has(#" + view + ":not([hidden])) [aria-busy=false] svg");
                assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                        .as(view)
                        .isLessThanOrEqualTo(375);
            }
        } finally {
            browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}
