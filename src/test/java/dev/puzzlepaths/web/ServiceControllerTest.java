package dev.puzzlepaths.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.web.request.StatedLimits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.test.web.servlet.assertj.MockMvcTester;

/** The controller alone: it lists the injected limits. */
class ServiceControllerTest {
    private static MockMvcTester withLimit(Limit limit) {
        StatedLimits limits = mock();
        when(limits.all()).thenReturn(List.of(limit));
        return Slice.of(new ServiceController(limits));
    }

    @Test
    void listsTheLimitsAndRefusesAnythingElse() {
        MockMvcTester mvc = withLimit(new Limit("apples", 3, "apples"));

        assertThat(mvc.get().uri("/limits")).hasBodyTextEqualTo("{\"apples\":3}");
        Slice.assertRefused(mvc.get().uri("/limits?name=apples"), "invalid-parameter", "name");
        assertThat(mvc.get().uri("/problems/apples")).hasStatus(404);
    }
}
