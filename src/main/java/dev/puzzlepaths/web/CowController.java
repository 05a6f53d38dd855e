package dev.puzzlepaths.web;

import dev.puzzlepaths.cow.CowProblem;
import dev.puzzlepaths.cow.CowSolver;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.json.CowReply;
import dev.puzzlepaths.web.json.HintReply;
import dev.puzzlepaths.web.json.LayersReply;
import dev.puzzlepaths.web.json.RandomReply;
import dev.puzzlepaths.web.json.VerifyReply;
import dev.puzzlepaths.web.reply.PuzzleName;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.request.Call;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.Param;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Takes;
import dev.puzzlepaths.web.view.CowView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
@Tag(name = "Catch That Cow", description = "Go from one number to another by -1, +1 and *2 (POJ 3278).")
class CowController implements JudgedPuzzle {
    private final CowSolver solver;
    private final CowProblem problem;
    private final StatedLimits limits;
    private final Explorer<Long> explorer;

    CowController(CowSolver solver, CowProblem problem, StatedLimits limits) {
        this.solver = solver;
        this.problem = problem;
        this.limits = limits;
        this.explorer = new Explorer<>(PuzzleName.CATCH_COW, solver);
    }

    @GetMapping("/catch-cow")
    @Operation(summary = "The fewest moves from the farmer to the cow")
    @Takes(
            value = {Param.COW_FROM, Param.COW_TO},
            formats = {Format.JSON, Format.TEXT, Format.SVG})
    Reply<CowReply> catchCow(Call call) {
        Ends ends = Ends.of(call, solver);
        return Reply.cacheable(call, name(), budget -> solve(ends.from(), ends.to(), budget));
    }

    @GetMapping("/catch-cow/hint")
    @Operation(summary = "Every position that starts a shortest way to the cow")
    @Takes({Param.COW_FROM, Param.COW_TO})
    Reply<HintReply<Long>> catchCowHint(Call call) {
        return explorer.hint(call);
    }

    @GetMapping("/catch-cow/layers")
    @Operation(summary = "The layers of a breadth-first search for the cow")
    @Takes(
            value = {Param.COW_FROM, Param.COW_TO},
            formats = {Format.JSON, Format.SVG})
    Reply<LayersReply<Long>> catchCowLayers(Call call) {
        return explorer.layers(call);
    }

    @GetMapping("/catch-cow/random")
    @Operation(summary = "A farmer and a cow an exact number of steps apart")
    @Takes({Param.STEPS, Param.RANDOM_SEED, Param.COW_MAX})
    Reply<RandomReply<Long>> catchCowRandom(Call call) {
        return explorer.random(call, solver.arena((int) call.number("max", StatedLimits.RANDOM_COW)));
    }

    @PostMapping("/catch-cow/verify")
    @Operation(summary = "Whether a player's way to the cow is legal, and shortest")
    @Takes(body = Takes.BodyKind.COW_PATH)
    Reply<VerifyReply> catchCowVerify(Call call) {
        return explorer.verify(call, limits.bodyBytes());
    }

    @Override
    public PuzzleName name() {
        return PuzzleName.CATCH_COW;
    }

    @Override
    public JudgeProblem problem() {
        return problem;
    }

    @Override
    public Object solution(long[] values, Budget budget) {
        return solve(values[0], values[1], budget).json();
    }

    private CowView solve(long from, long to, Budget budget) {
        return new CowView(from, to, solver.solve(from, to, budget), solver.runs(from, to));
    }
}
