package dev.puzzlepaths.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.puzzlepaths.testing.Service;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

class SwaggerUiIT {
    @Test
    void tryItOutWorksOnEveryRouteWithItsExample() {
        ChromeDriver browser = Browser.open();
        try {
            browser.get(Service.shared().url("/swagger-ui.html"));
            List<WebElement> routes = browser.findElements(By.cssSelector(".opblock"));
            assertThat(routes)
                    .hasSize(Service.shared()
                            .get("/v3/api-docs")
                            .json()
                            .get("paths")
                            .size());
            for (WebElement route : routes) {
                Consumer<String> press = selector ->
                        browser.executeScript("arguments[0].click()", route.findElement(By.cssSelector(selector)));
                press.accept(".opblock-summary-control");
                press.accept(".try-out__btn");
                // Swagger UI fills in the examples a moment after the form appears, and ignores a press before then.
                await().atMost(Duration.ofSeconds(30))
                        .pollInterval(Duration.ofMillis(300))
                        .untilAsserted(() -> {
                            press.accept(".execute");
                            Object status = browser.executeScript(
                                    "return arguments[0].querySelector('.live-responses-table"
                                            + " .response .response-col_status')?.textContent",
                                    route);
                            assertThat(status).as(route.getDomAttribute("id")).isEqualTo("200");
                        });
                assertThat(route.findElement(By.cssSelector(".live-responses-table"))
                                .getText())
                        .doesNotContain("\"valid\": false");
                press.accept(".opblock-summary-control");
            }
        } finally {
            browser.quit();
        }
    }
}
