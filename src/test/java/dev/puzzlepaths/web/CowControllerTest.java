package dev.puzzlepaths.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.puzzlepaths.cow.CowMove;
import dev.puzzlepaths.cow.CowSolver;
import dev.puzzlepaths.search.Outcome;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.test.web.servlet.assertj.MockMvcTester;

/** The controller alone: it checks with the injected solver, and sends whatever that says. */
class CowControllerTest {
    private final CowSolver solver = mock();
    private final MockMvcTester mvc = Slice.of(new CowController(solver));

    @Test
    void sendsTheSolversWay() {
        when(solver.parse("3")).thenReturn(3L);
        when(solver.parse("6")).thenReturn(6L);
        when(solver.solve(eq(3L), eq(6L), any())).thenReturn(Outcome.Reached.along(LongList.of(3, 6)));
        when(solver.runs(3, 6)).thenReturn(List.of(new CowMove.Run(CowMove.DOUBLE, 1)));

        assertThat(mvc.get().uri("/catch-cow?from=3&to=6&format=text"))
                .hasStatusOk()
                .hasBodyTextEqualTo("1\n3 *2 = 6\n");
    }

    @Test
    void refusesBadParametersBeforeTheSolverSeesThem() {
        Slice.assertRefused(mvc.get().uri("/catch-cow?from=-1&to=6"), "invalid-parameter", "from");
        Slice.assertRefused(mvc.get().uri("/catch-cow?from=1"), "invalid-parameter", "to");
        Slice.assertRefused(mvc.get().uri("/catch-cow/random?steps=1&max=100001"), "limit-exceeded", "max");
        verifyNoInteractions(solver);
    }
}
