package dev.puzzlepaths.web.primepath;

import dev.puzzlepaths.primepath.PrimeCensus;
import dev.puzzlepaths.web.request.PuzzleName;
import dev.puzzlepaths.web.request.Reply;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = PrimePathController.TAG, description = PrimePathController.ABOUT)
record PrimeGraphController(PrimeCensus census) {
    /** Describes {@link PrimeCensus.Summary}, which is sent as it is, for the OpenAPI document. */
    @Schema(description = "The graph of all the primes of one length.")
    record PrimeGraphReply(
            @Schema(description = "The length of the primes.")
            int digits,

            @Schema(description = "How many primes there are.")
            int primes,

            @Schema(description = "How many pairs are one move apart.")
            long edges,

            @Schema(description = "How many groups there are with no ladder between them.")
            int components,

            @Schema(description = "The size of the largest group.")
            int largestComponent,

            @Schema(description = "The primes with no move at all, ascending.")
            List<Integer> isolated,

            @Schema(description = "The longest finite distance. Left out past its limit, or if memory is short.")
            @Nullable
            LongestLadder diameter,

            @Schema(description = "Why the diameter is left out, if it is.") @Nullable
            String diameterOmitted) {}

    @Schema(description = "Two primes as far apart as any that a ladder joins.")
    record LongestLadder(
            @Schema(description = "Their distance.") int steps,
            @Schema(description = "The lower prime.") int from,
            @Schema(description = "The higher prime.") int to) {}

    @GetMapping("/prime-graph")
    @Operation(
            summary = "The size, components and diameter of the graph of all primes of one length",
            description = "Each length is worked out on first use, and then kept.")
    Reply<PrimeGraphReply> primeGraph(
            @Parameter(description = "The length of the primes, from 1 to 7.", example = "4") @RequestParam
                    long digits) {
        return Reply.cacheable(PuzzleName.PRIME_GRAPH, budget -> {
            PrimeCensus.Summary summary = census.summary(digits, budget, line -> {});
            return (format, out) -> out.json(summary);
        });
    }
}
