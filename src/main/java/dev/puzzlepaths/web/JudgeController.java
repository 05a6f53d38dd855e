package dev.puzzlepaths.web;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.TestFiles;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.web.json.CheckReply;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Call;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.Param;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Takes;
import dev.puzzlepaths.web.request.Upload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
@Tag(name = "Judge", description = "Answer a judge's input, generate tests, and find the bug behind a Wrong Answer.")
class JudgeController {
    private final Judge judge;
    private final StatedLimits limits;
    private final Map<String, JudgedPuzzle> puzzles = new TreeMap<>();

    JudgeController(Judge judge, StatedLimits limits, List<JudgedPuzzle> puzzles) {
        this.judge = judge;
        this.limits = limits;
        puzzles.forEach(puzzle -> this.puzzles.put(puzzle.problem().form().name(), puzzle));
    }

    @PostMapping("/judge/{problem}")
    @Operation(summary = "The judge's output for an input file")
    @Takes(value = Param.STRICT, formats = Format.TEXT, body = Takes.BodyKind.JUDGE_INPUT)
    Reply<String> judge(@PathVariable String problem, Call call) {
        JudgedPuzzle puzzle = puzzle(problem);
        boolean strict = call.flag("strict");
        Upload body = call.body(limits.bodyBytes());
        return Reply.fresh(call, puzzle.name(), budget -> (format, out) -> {
            try (JudgeFiles files = new JudgeFiles(judge, puzzle.problem(), strict, budget)) {
                files.readInput(body);
                judge.answer(files.cases(), out, budget);
            }
        });
    }

    @GetMapping("/judge/{problem}/tests")
    @Operation(summary = "An input file: extremes and known traps first, then random cases")
    @Takes(
            value = {Param.TESTS_SEED, Param.CASES},
            formats = Format.TEXT)
    Reply<String> tests(@PathVariable String problem, Call call) {
        JudgeProblem chosen = puzzle(problem).problem();
        long seed = call.number("seed", StatedLimits.SEED);
        int cases = (int) call.number("cases", limits.judgeCases());
        if (cases == 0) {
            throw Refusal.invalidParameter("A file needs at least 1 case.").about("cases");
        }
        return Reply.cacheable(
                call, null, budget -> (format, out) -> new TestFiles(chosen, seed, budget).writeInput(cases, out));
    }

    @GetMapping("/judge/{problem}/tests.zip")
    @Operation(summary = "Inputs and answers in the Kattis layout, each legal for the original judge")
    @Takes(value = Param.TESTS_SEED, formats = Format.ZIP)
    Reply<byte[]> testsZip(@PathVariable String problem, Call call) {
        JudgeProblem chosen = puzzle(problem).problem();
        long seed = call.number("seed", StatedLimits.SEED);
        Reply.Work<byte[]> work = budget -> (format, out) -> new TestFiles(chosen, seed, budget).writeArchive(out);
        return Reply.cacheable(call, null, work).savedAs(chosen.form().name() + "-tests-" + seed + ".zip");
    }

    @PostMapping("/judge/{problem}/check")
    @Operation(summary = "The first wrong case in a program's output, and its likely cause")
    @Takes(body = Takes.BodyKind.JUDGE_INPUT_AND_OUTPUT)
    Reply<CheckReply> check(@PathVariable String problem, Call call) {
        JudgedPuzzle puzzle = puzzle(problem);
        Upload body = call.body(limits.bodyBytes());
        return Reply.fresh(call, puzzle.name(), budget -> {
            try (JudgeFiles files = new JudgeFiles(judge, puzzle.problem(), false, budget)) {
                files.readInputAndOutput(body);
                Verdict verdict = Verdict.of(files.cases(), files.answers(), budget);
                return View.json(CheckReply.of(
                        verdict,
                        puzzle.problem(),
                        values -> fitsJson(values) ? puzzle.solution(values, budget) : null));
            }
        });
    }

    private static boolean fitsJson(long[] values) {
        return Arrays.stream(values).allMatch(value -> Decimal.length(value) <= StatedLimits.JSON_DIGITS.max());
    }

    private JudgedPuzzle puzzle(String problem) {
        JudgedPuzzle puzzle = puzzles.get(problem);
        if (puzzle == null) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    "There is no problem " + Text.quote(problem) + ". Choose from "
                            + String.join(", ", puzzles.keySet()) + ".");
        }
        return puzzle;
    }
}
