package dev.puzzlepaths.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.primepath.PrimePathSolver;
import dev.puzzlepaths.search.Outcome;
import dev.puzzlepaths.web.admission.Senders;
import dev.puzzlepaths.web.request.CallResolver;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mockito.InjectMocks;
import org.mockito.Mock;
import org.mockito.junit.jupiter.MockitoExtension;
import org.springframework.test.web.servlet.assertj.MockMvcTester;

/** The controller alone: it parses with the injected solver, and sends whatever that solver says. */
@ExtendWith(MockitoExtension.class)
class PrimePathControllerTest {
    @Mock
    private PrimePathSolver solver;

    @InjectMocks
    private PrimePathController controller;

    private MockMvcTester mvc;

    @BeforeEach
    void standAlone() {
        mvc = MockMvcTester.of(
                List.of(controller),
                builder -> builder.setCustomArgumentResolvers(new CallResolver())
                        .setCustomReturnValueHandlers(Senders.standAlone())
                        .build());
    }

    @Test
    void sendsTheSolversLadder() {
        when(solver.parse("a")).thenReturn(11L);
        when(solver.parse("b")).thenReturn(23L);
        when(solver.solve(eq(11L), eq(23L), any())).thenReturn(Outcome.Reached.along(LongList.of(11, 13, 23)));

        assertThat(mvc.get().uri("/prime-path?from=a&to=b"))
                .hasStatusOk()
                .hasBodyTextEqualTo("{\"from\":11,\"to\":23,\"reachable\":true,\"steps\":2,\"path\":[11,13,23]}");
        verify(solver).checkEnds(11, 23);
    }

    @Test
    void blamesTheParameterThatTheSolverRefusesAndDoesNotSearch() {
        when(solver.parse("a")).thenReturn(11L);
        when(solver.parse("b")).thenThrow(Refusal.invalidParameter("No."));

        assertThat(mvc.get().uri("/prime-path?from=a&to=b"))
                .failure()
                .rootCause()
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.parameter()).isEqualTo("to"));
        verify(solver, never()).solve(anyLong(), anyLong(), any());
    }
}
