package dev.puzzlepaths.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games. */
class PlayIT extends PlaygroundPage {
    private static void awaitPath(String... positions) {
        eventually(() -> assertThat(all("[aria-busy=false] dd:first-of-type li", "found.textContent"))
                .containsExactly(positions));
    }

    private static void awaitMessage(String words) {
        eventually(() -> assertThat(text("#message")).contains(words));
    }

    @ParameterizedTest
    @CsvSource({
        "prime-path,easy,3",
        "prime-path,hard,7",
        "knight-path,medium,5",
        "knight-path,hard,8",
        "catch-cow,easy,4",
        "catch-cow,hard,10"
    })
    void hintsWinAnyGameInTheFewestMoves(String puzzle, String level, int moves) {
        visit("view=play&puzzle=" + puzzle + "&level=" + level + "&seed=1");
        for (int move = 0; move < moves; move++) {
            find("[aria-busy=false] .game:not(:has(.hinted)) #hint").click();
            find(".choices .hinted").click();
        }
        awaitStatus("Solved in " + moves + " moves");
        assertThat(text("#note")).isEqualTo("No path is shorter. You took " + moves + " hints.");
    }

    @Test
    void typingADigitMovesAndAnIllegalOneIsExplained() {
        visit("view=play&puzzle=prime-path&from=1033&to=3733");
        find("#digit-3").sendKeys("5");
        awaitMessage("1035 is not prime");
        awaitPath("1033");
        find("#digit-1").sendKeys("9");
        awaitPath("1033", "1933");
        browser.switchTo().activeElement().sendKeys("7");
        awaitPath("1033", "1933", "1733");
        reload();
        find("#digit-0").sendKeys("3");
        awaitStatus("Solved in 3 moves");
        assertThat(text("#note")).isEqualTo("The best takes 2, which is 1 fewer.");
        assertThat(all(".steps", "found.textContent")).containsExactly("1033193317333733", "103317333733");
    }

    @Test
    void clickingASquareMovesAndCanBeUndoneOrGivenUp() {
        visit("view=play&puzzle=knight-path&level=medium&from=A1&to=H8");
        find("[aria-label=B2]").click();
        awaitMessage("A1 to B2 is not a knight's move.");
        find("[aria-label=B3]").click();
        awaitPath("A1", "B3");
        find("[aria-label=D4]").click();
        awaitMessage("D4 is blocked");
        find("#undo").click();
        awaitPath("A1");
        find("#give-up").click();
        awaitStatus("You gave up");
        assertThat(text("dd:last-of-type .steps")).startsWith("A1").endsWith("H8");
    }

    @Test
    void todaysPuzzleIsTheSameEachTimeAndItsLinkNamesIt() {
        visit("view=play");
        find("#hint");
        String today = browser.getCurrentUrl();
        assertThat(today).contains("from=", "to=");
        choose("level", "easy");
        eventually(() -> assertThat(browser.getCurrentUrl()).contains("level=easy", "from="));
        find("#today").click();
        eventually(() -> assertThat(browser.getCurrentUrl()).isEqualTo(today));
    }

    @Test
    void aLinkWithAnIllegalMoveIsRefused() {
        visit("view=play&puzzle=catch-cow&from=5&to=17&moves=17");
        awaitStatus("No result");
        assertThat(text("#note")).contains("5 to 17 is none of");
    }
}
