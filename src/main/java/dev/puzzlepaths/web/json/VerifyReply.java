package dev.puzzlepaths.web.json;

import dev.puzzlepaths.explore.Verification;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The reply of a {@code verify} route. */
@Schema(description = "The verdict on a player's path.")
public record VerifyReply(
        @Schema(description = "Whether the path joins the two ends by legal moves.")
        boolean valid,

        @Schema(description = "For a valid path: whether none is shorter.") @Nullable
        Boolean optimal,

        @Schema(description = "For a valid path: its moves.") @Nullable
        Long steps,

        @Schema(description = "For a valid path: the fewest moves possible.") @Nullable
        Long optimalSteps,

        @Schema(description = "The first wrong entry, from 0, or the path's length if it stops short.") @Nullable
        Integer index,

        @Schema(description = "What is wrong with that entry.") @Nullable
        String reason) {
    public static VerifyReply of(Verification verification) {
        if (verification instanceof Verification.Valid valid) {
            return new VerifyReply(
                    true, valid.steps() == valid.optimalSteps(), valid.steps(), valid.optimalSteps(), null, null);
        }
        Verification.Invalid invalid = (Verification.Invalid) verification;
        return new VerifyReply(false, null, null, null, invalid.index(), invalid.reason());
    }
}
