package dev.puzzlepaths.web;

import static dev.puzzlepaths.web.request.Produces.JSON;
import static dev.puzzlepaths.web.request.Produces.TEXT;
import static dev.puzzlepaths.web.request.Produces.ZIP;
import static org.springframework.http.MediaType.MULTIPART_FORM_DATA_VALUE;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.TestFiles;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.judge.internal.Archive;
import dev.puzzlepaths.judge.internal.Finding;
import dev.puzzlepaths.judge.internal.OutputFindings;
import dev.puzzlepaths.judge.internal.Problems;
import dev.puzzlepaths.judge.internal.Suite;
import dev.puzzlepaths.judge.internal.Task;
import dev.puzzlepaths.web.json.CheckReply;
import dev.puzzlepaths.web.json.ProblemReply;
import dev.puzzlepaths.web.json.SuiteReply;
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
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Judge", description = "Answer a judge's input, generate tests, and find the bug behind a Wrong Answer.")
class JudgeController {
    private static final String SEED = "The same seed gives the same bytes, so keep it secret if the tests are.";
    private static final int DEFAULT_CASES = 100;
    private static final String INPUT = "The judge's input.";

    private final Judge judge;
    private final Problems problems;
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

    JudgeController(Judge judge, Problems problems, CaseSolutions solutions, StatedLimits limits) {
        this.judge = judge;
        this.problems = problems;
        this.solutions = solutions;
        this.limits = limits;
    }

    @GetMapping("/judge")
    @Operation(summary = "The problems", description = "Each with its aliases, its input and output, and a sample.")
    Reply<List<ProblemReply>> problems() {
        return Reply.cacheable(
                null,
                budget ->
                        View.json(problems.all().stream().map(ProblemReply::of).toList()));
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
        JudgeProblem chosen = problems.named(problem).problem();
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
            @Parameter(
                            description = "How many cases to write. By default 100 for `prime-path`, `knights-meet` and"
                                    + " `catch-cow`, and one legal run for the others.",
                            example = "10")
                    @RequestParam(required = false)
                    @Nullable
                    Long cases) {
        Task task = problems.named(problem);
        long count = cases != null
                ? cases
                : task.isRelative() ? task.problem().form().casesPerFile() : DEFAULT_CASES;
        StatedLimits.SEED.checkParameter("seed", seed);
        limits.judgeCases().checkParameter("cases", count);
        if (count == 0) {
            throw Refusal.invalidParameter("A file needs at least 1 case.").about("cases");
        }
        return Reply.cacheable(
                null,
                budget -> (format, out) -> new TestFiles(task.problem(), seed, budget).writeInput((int) count, out));
    }

    @GetMapping("/judge/{problem}/suite")
    @Operation(
            summary = "The runs that the test command makes, with their answers",
            description = "The sample, then easy to hard. Each input is one legal run of the original judge.")
    Reply<SuiteReply> suite(
            @PathVariable String problem,
            @Parameter(description = SEED, example = "1") @RequestParam(defaultValue = "1") long seed) {
        Task task = problems.named(problem);
        StatedLimits.SEED.checkParameter("seed", seed);
        return Reply.cacheable(null, budget -> View.json(SuiteReply.of(task, Suite.runs(task, seed, budget), budget)));
    }

    @GetMapping(path = "/judge/{problem}/tests.zip", produces = ZIP)
    @Operation(
            summary = "Inputs and answers for another judging system",
            description = "Each input is legal for the original judge.")
    Reply<byte[]> testsZip(
            @PathVariable String problem,
            @Parameter(description = SEED, example = "1") @RequestParam(defaultValue = "1") long seed,
            @Parameter(
                            description = "`data` has `.in` and `.ans` files under `data`; `flat` has `1.in`, `1.out`"
                                    + " and so on; `kattis` is a whole package, where `GET /judge` lists it.",
                            example = "data",
                            schema =
                                    @Schema(
                                            allowableValues = {"data", "flat", "kattis"},
                                            defaultValue = "data"))
                    @RequestParam(required = false)
                    @Nullable
                    String layout) {
        Task task = problems.named(problem);
        StatedLimits.SEED.checkParameter("seed", seed);
        Archive archive = Refusal.blaming("layout", () -> Archive.of(task, layout == null ? "data" : layout, seed));
        Reply.Work<byte[]> work = budget -> (format, out) -> archive.write(out, budget);
        return Reply.cacheable(null, work).savedAs(archive.fileName());
    }

    @PostMapping(
            path = "/judge/{problem}/check",
            produces = {JSON, TEXT})
    @Operation(
            summary = "The verdict on a program's output, its smallest wrong case, and what it shows of the bug",
            description = "Tokens are compared as text, as a judge does.")
    @RequestBody(
            description = "Two files.",
            required = true,
            content =
                    @Content(mediaType = MULTIPART_FORM_DATA_VALUE, schema = @Schema(implementation = CheckForm.class)))
    Reply<CheckReply> check(@PathVariable String problem, Upload body) {
        Task task = problems.named(problem);
        JudgeProblem chosen = task.problem();
        return Reply.fresh(CaseSolutions.puzzleOf(chosen), budget -> {
            try (JudgeFiles files = new JudgeFiles(judge, chosen, false, budget)) {
                files.readInputAndOutput(body);
                Verdict verdict = Verdict.of(files.cases(), files.answers(), budget);
                List<Finding> findings = verdict.wrong() == 0
                        ? List.of()
                        : OutputFindings.of(task, files.cases(), files.answers(), budget);
                CheckReply reply = CheckReply.of(
                        verdict,
                        chosen,
                        findings,
                        values -> solutions.of(chosen, values, budget),
                        values -> solutions.abridged(chosen, values, budget));
                return new CheckView(task, verdict, findings, reply);
            }
        });
    }
}
