package dev.puzzlepaths.web;

import static dev.puzzlepaths.web.request.Produces.TEXT;
import static dev.puzzlepaths.web.request.Produces.ZIP;
import static org.springframework.http.MediaType.MULTIPART_FORM_DATA_VALUE;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.TestFiles;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.web.json.CheckReply;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Upload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Judge", description = "Answer a judge's input, generate tests, and find the bug behind a Wrong Answer.")
class JudgeController {
    private static final String SEED = "The same seed gives the same bytes.";
    private static final String INPUT = "The judge's input.";

    private final Judge judge;
    private final JudgeRegistry registry;
    private final CaseSolutions solutions;
    private final StatedLimits limits;

    /** The form that {@code judge} reads, for the OpenAPI document. */
    record InputForm(
            @Schema(description = INPUT, format = "binary") String input) {}

    /** The form that {@code check} reads, likewise. */
    record CheckForm(
            @Schema(description = INPUT, format = "binary") String input,

            @Schema(description = "What the program printed for it.", format = "binary")
            String output) {}

    JudgeController(Judge judge, JudgeRegistry registry, CaseSolutions solutions, StatedLimits limits) {
        this.judge = judge;
        this.registry = registry;
        this.solutions = solutions;
        this.limits = limits;
    }

    @PostMapping(path = "/judge/{problem}", produces = TEXT)
    @Operation(
            summary = "The judge's output for an input file",
            description = "One bad case fails the whole request, and the error names its line.")
    @RequestBody(
            description = "The part `input` of a form, or the file itself, with an example for each problem.",
            required = true,
            content = {
                @Content(mediaType = TEXT, schema = @Schema(implementation = String.class)),
                @Content(mediaType = MULTIPART_FORM_DATA_VALUE, schema = @Schema(implementation = InputForm.class))
            })
    Reply<String> judge(
            @PathVariable String problem,
            @Parameter(
                            description = "Whether to refuse input outside the original statement's bounds.",
                            example = "false")
                    @RequestParam(defaultValue = "false")
                    boolean strict,
            Upload body) {
        JudgeProblem chosen = registry.named(problem);
        return Reply.fresh(CaseSolutions.puzzleOf(chosen), budget -> (format, out) -> {
            try (JudgeFiles files = new JudgeFiles(judge, chosen, strict, budget)) {
                files.readInput(body);
                judge.answer(files.cases(), out, budget);
            }
        });
    }

    @GetMapping(path = "/judge/{problem}/tests", produces = TEXT)
    @Operation(
            summary = "An input file: extremes and known traps first, then random cases",
            description = "Every value is within the original statement's bounds.")
    Reply<String> tests(
            @PathVariable String problem,
            @Parameter(description = SEED, example = "1") @RequestParam(defaultValue = "1") long seed,
            @Parameter(description = "How many cases to write.", example = "100") @RequestParam(defaultValue = "100")
                    long cases) {
        JudgeProblem chosen = registry.named(problem);
        StatedLimits.SEED.checkParameter("seed", seed);
        limits.judgeCases().checkParameter("cases", cases);
        if (cases == 0) {
            throw Refusal.invalidParameter("A file needs at least 1 case.").about("cases");
        }
        return Reply.cacheable(
                null, budget -> (format, out) -> new TestFiles(chosen, seed, budget).writeInput((int) cases, out));
    }

    @GetMapping(path = "/judge/{problem}/tests.zip", produces = ZIP)
    @Operation(
            summary = "Inputs and answers in the Kattis layout",
            description = "Each input is legal for the original judge.")
    Reply<byte[]> testsZip(
            @PathVariable String problem,
            @Parameter(description = SEED, example = "1") @RequestParam(defaultValue = "1") long seed) {
        JudgeProblem chosen = registry.named(problem);
        StatedLimits.SEED.checkParameter("seed", seed);
        Reply.Work<byte[]> work = budget -> (format, out) -> new TestFiles(chosen, seed, budget).writeArchive(out);
        return Reply.cacheable(null, work).savedAs(chosen.form().name() + "-tests-" + seed + ".zip");
    }

    @PostMapping("/judge/{problem}/check")
    @Operation(
            summary = "The first wrong case in a program's output, and its likely cause",
            description = "Tokens are compared as text, as a judge does.")
    @RequestBody(
            description = "Two files.",
            required = true,
            content =
                    @Content(mediaType = MULTIPART_FORM_DATA_VALUE, schema = @Schema(implementation = CheckForm.class)))
    Reply<CheckReply> check(@PathVariable String problem, Upload body) {
        JudgeProblem chosen = registry.named(problem);
        return Reply.fresh(CaseSolutions.puzzleOf(chosen), budget -> {
            try (JudgeFiles files = new JudgeFiles(judge, chosen, false, budget)) {
                files.readInputAndOutput(body);
                Verdict verdict = Verdict.of(files.cases(), files.answers(), budget);
                return View.json(CheckReply.of(verdict, chosen, values -> solutions.of(chosen, values, budget)));
            }
        });
    }
}
