package dev.puzzlepaths.web;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.primepath.PrimeCensus;
import dev.puzzlepaths.primepath.PrimePathProblem;
import dev.puzzlepaths.primepath.PrimePathSolver;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.json.HintReply;
import dev.puzzlepaths.web.json.LayersReply;
import dev.puzzlepaths.web.json.PrimeGraphReply;
import dev.puzzlepaths.web.json.PrimePathReply;
import dev.puzzlepaths.web.json.RandomReply;
import dev.puzzlepaths.web.json.VerifyReply;
import dev.puzzlepaths.web.reply.PuzzleName;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Call;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.Param;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Takes;
import dev.puzzlepaths.web.view.LadderView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
@Tag(name = "Prime Path", description = "Change one digit at a time, through primes with no leading zero (POJ 3126).")
class PrimePathController implements JudgedPuzzle {
    private final PrimePathSolver solver;
    private final PrimeCensus census;
    private final PrimePathProblem problem;
    private final StatedLimits limits;
    private final Explorer<Long> explorer;

    PrimePathController(PrimePathSolver solver, PrimeCensus census, PrimePathProblem problem, StatedLimits limits) {
        this.solver = solver;
        this.census = census;
        this.problem = problem;
        this.limits = limits;
        this.explorer = new Explorer<>(PuzzleName.PRIME_PATH, solver);
    }

    @GetMapping("/prime-path")
    @Operation(summary = "A shortest ladder between two primes")
    @Takes(
            value = {Param.PRIME_FROM, Param.PRIME_TO},
            formats = {Format.JSON, Format.TEXT, Format.SVG})
    Reply<PrimePathReply> primePath(Call call) {
        Ends ends = Ends.of(call, solver);
        return Reply.cacheable(call, name(), budget -> solve(ends.from(), ends.to(), budget));
    }

    @GetMapping("/prime-graph")
    @Operation(summary = "The size, components and diameter of the graph of all primes of one length")
    @Takes(Param.GRAPH_DIGITS)
    Reply<PrimeGraphReply> primeGraph(Call call) {
        long digits = call.read("digits", Decimal::parse);
        return Reply.cacheable(
                call, PuzzleName.PRIME_GRAPH, budget -> View.json(PrimeGraphReply.of(census.summary(digits, budget))));
    }

    @GetMapping("/prime-path/hint")
    @Operation(summary = "Every prime that starts a shortest ladder")
    @Takes({Param.PRIME_FROM, Param.PRIME_TO})
    Reply<HintReply<Long>> primePathHint(Call call) {
        return explorer.hint(call);
    }

    @GetMapping("/prime-path/layers")
    @Operation(summary = "The layers of a breadth-first search between two primes")
    @Takes(
            value = {Param.PRIME_FROM, Param.PRIME_TO},
            formats = {Format.JSON, Format.SVG})
    Reply<LayersReply<Long>> primePathLayers(Call call) {
        return explorer.layers(call);
    }

    @GetMapping("/prime-path/random")
    @Operation(summary = "Two primes an exact number of steps apart")
    @Takes({Param.STEPS, Param.RANDOM_SEED, Param.RANDOM_DIGITS})
    Reply<RandomReply<Long>> primePathRandom(Call call) {
        return explorer.random(call, census.arena(call.read("digits", Decimal::parse)));
    }

    @PostMapping("/prime-path/verify")
    @Operation(summary = "Whether a player's ladder is legal, and shortest")
    @Takes(body = Takes.BodyKind.PRIME_PATH)
    Reply<VerifyReply> primePathVerify(Call call) {
        return explorer.verify(call, limits.bodyBytes());
    }

    @Override
    public PuzzleName name() {
        return PuzzleName.PRIME_PATH;
    }

    @Override
    public JudgeProblem problem() {
        return problem;
    }

    @Override
    public Object solution(long[] values, Budget budget) {
        return solve(values[0], values[1], budget).json();
    }

    private LadderView solve(long from, long to, Budget budget) {
        return new LadderView(from, to, solver.solve(from, to, budget));
    }
}
