package dev.puzzlepaths.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.KnightPathSolver;
import dev.puzzlepaths.knights.MeetingSolver;
import dev.puzzlepaths.knights.TourSolver;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.springframework.test.web.servlet.assertj.MockMvcTester;

/** The controller alone: it builds the board, and sends whatever the injected solvers say. */
class KnightsControllerTest {
    private final KnightPathSolver paths = mock();
    private final MeetingSolver meetings = mock();
    private final TourSolver tours = mock();
    private final MockMvcTester mvc = Slice.of(new KnightsController(paths, meetings, tours, Slice.LIMITS));

    @Test
    void givesTheSolverTheBoardWithItsBlockedSquares() {
        Board board = new Board(5, 6, LongList.of(1));
        when(meetings.parseKnights(board, "A1,C3")).thenReturn(LongList.of(0, 12));
        when(meetings.meet(eq(board), eq(LongList.of(0, 12)), any())).thenReturn(Optional.empty());

        assertThat(mvc.get().uri("/knights-meet?knights=A1,C3&board=5x6&blocked=B1"))
                .hasStatusOk()
                .bodyText()
                .contains("\"board\":\"5x6\",\"reachable\":false");
    }

    @Test
    void sendsTheSolversReasonForNoTour() {
        when(tours.tour(eq(Board.CHESS), eq(9L), any())).thenReturn(new TourSolver.Tour.Impossible("Because."));

        assertThat(mvc.get().uri("/knight-tour?from=B2"))
                .hasStatusOk()
                .bodyText()
                .contains("Because.");
    }

    @Test
    void refusesABadBoardBeforeAnySolverSeesIt() {
        Slice.assertRefused(mvc.get().uri("/knight-path?from=A1&to=B2&board=0"), "invalid-parameter", "board");
        Slice.assertRefused(mvc.get().uri("/knights-meet?knights=A1&blocked=Z9"), "invalid-parameter", "blocked");
        Slice.assertRefused(mvc.get().uri("/knight-tour?board=102&format=svg"), "limit-exceeded", "board");
        verifyNoInteractions(paths, meetings, tours);
    }
}
