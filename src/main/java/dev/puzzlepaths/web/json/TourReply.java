package dev.puzzlepaths.web.json;

import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.Notation;
import dev.puzzlepaths.knights.TourSolver;
import io.swagger.v3.oas.annotations.media.Schema;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reply of {@code /knight-tour}. */
@Schema(description = "A closed knight's tour, or the reason why there is none.")
public record TourReply(
        @Schema(description = Fields.BOARD) String board,

        @Schema(description = "Whether the board has a closed tour.")
        boolean exists,

        @Schema(description = "Every square once. The last is a move away from the first.") @Nullable
        List<String> tour,

        @Schema(description = "Why there is no tour.") @Nullable
        String reason) {
    public static TourReply of(Board board, TourSolver.Tour tour) {
        if (tour instanceof TourSolver.Tour.Closed closed) {
            IntList squares = closed.squares();
            return new TourReply(
                    board.size(),
                    true,
                    Fields.lazily(squares.size(), i -> Notation.name(board, squares.getInt(i))),
                    null);
        }
        return new TourReply(board.size(), false, null, ((TourSolver.Tour.Impossible) tour).reason());
    }
}
