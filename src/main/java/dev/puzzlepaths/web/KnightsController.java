package dev.puzzlepaths.web;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.KnightPathSolver;
import dev.puzzlepaths.knights.MeetingProblem;
import dev.puzzlepaths.knights.MeetingSolver;
import dev.puzzlepaths.knights.Notation;
import dev.puzzlepaths.knights.TourSolver;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Puzzle;
import dev.puzzlepaths.web.json.HintReply;
import dev.puzzlepaths.web.json.KnightPathReply;
import dev.puzzlepaths.web.json.LayersReply;
import dev.puzzlepaths.web.json.MeetingReply;
import dev.puzzlepaths.web.json.RandomReply;
import dev.puzzlepaths.web.json.TourReply;
import dev.puzzlepaths.web.json.VerifyReply;
import dev.puzzlepaths.web.reply.PuzzleName;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.request.Call;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.Param;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Takes;
import dev.puzzlepaths.web.view.KnightPathView;
import dev.puzzlepaths.web.view.MeetingView;
import dev.puzzlepaths.web.view.TourView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import it.unimi.dsi.fastutil.longs.LongList;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
@Tag(name = "Knights", description = "Shortest paths, the meeting of knights (hihoCoder 1308) and closed tours.")
class KnightsController implements JudgedPuzzle {
    private final KnightPathSolver paths;
    private final MeetingSolver meetings;
    private final TourSolver tours;
    private final MeetingProblem problem;
    private final StatedLimits limits;

    KnightsController(
            KnightPathSolver paths,
            MeetingSolver meetings,
            TourSolver tours,
            MeetingProblem problem,
            StatedLimits limits) {
        this.paths = paths;
        this.meetings = meetings;
        this.tours = tours;
        this.problem = problem;
        this.limits = limits;
    }

    @GetMapping("/knights-meet")
    @Operation(summary = "The square that all the knights reach in the least total of moves")
    @Takes(
            value = {Param.KNIGHTS, Param.BOARD, Param.BLOCKED},
            formats = {Format.JSON, Format.TEXT, Format.SVG})
    Reply<MeetingReply> knightsMeet(Call call) {
        Board board = drawable(call, blockedBoard(call));
        LongList knights = call.read("knights", list -> meetings.parseKnights(board, list));
        return Reply.cacheable(call, name(), budget -> meet(board, knights, budget));
    }

    @GetMapping("/knight-path")
    @Operation(summary = "A knight's shortest path between two squares")
    @Takes(
            value = {Param.SQUARE_FROM, Param.SQUARE_TO, Param.BOARD, Param.BLOCKED},
            formats = {Format.JSON, Format.TEXT, Format.SVG})
    Reply<KnightPathReply> knightPath(Call call) {
        Board board = drawable(call, blockedBoard(call));
        Puzzle<String> puzzle = paths.on(board);
        Ends ends = Ends.of(call, puzzle);
        return Reply.cacheable(
                call,
                PuzzleName.KNIGHT_PATH,
                budget -> new KnightPathView(
                        board, ends.from(), ends.to(), puzzle.solve(ends.from(), ends.to(), budget)));
    }

    @GetMapping("/knight-tour")
    @Operation(summary = "A closed tour of every square, or the reason why there is none")
    @Takes(
            value = {Param.TOUR_FROM, Param.BOARD},
            formats = {Format.JSON, Format.TEXT, Format.SVG})
    Reply<TourReply> knightTour(Call call) {
        Board board = drawable(call, openBoard(call));
        long from = call.read("from", square -> Notation.parseSquare(board, square));
        return Reply.cacheable(
                call, PuzzleName.KNIGHT_TOUR, budget -> new TourView(board, tours.tour(board, from, budget)));
    }

    @GetMapping("/knight-path/hint")
    @Operation(summary = "Every square that starts a knight's shortest path")
    @Takes({Param.SQUARE_FROM, Param.SQUARE_TO, Param.BOARD, Param.BLOCKED})
    Reply<HintReply<String>> knightPathHint(Call call) {
        return explorer(blockedBoard(call)).hint(call);
    }

    @GetMapping("/knight-path/layers")
    @Operation(summary = "The layers of a breadth-first search between two squares")
    @Takes(
            value = {Param.SQUARE_FROM, Param.SQUARE_TO, Param.BOARD, Param.BLOCKED},
            formats = {Format.JSON, Format.SVG})
    Reply<LayersReply<String>> knightPathLayers(Call call) {
        return explorer(blockedBoard(call)).layers(call);
    }

    @GetMapping("/knight-path/random")
    @Operation(summary = "Two squares an exact number of knight's moves apart")
    @Takes({Param.STEPS, Param.RANDOM_SEED, Param.BOARD, Param.BLOCKED})
    Reply<RandomReply<String>> knightPathRandom(Call call) {
        Board board = blockedBoard(call);
        StatedLimits.RANDOM_SQUARES.checkParameter("board", board.area());
        return explorer(board).random(call, paths.arena(board));
    }

    @PostMapping("/knight-path/verify")
    @Operation(summary = "Whether a player's knight's path is legal, and shortest")
    @Takes(
            value = {Param.BOARD, Param.BLOCKED},
            body = Takes.BodyKind.KNIGHT_PATH)
    Reply<VerifyReply> knightPathVerify(Call call) {
        return explorer(blockedBoard(call)).verify(call, limits.bodyBytes());
    }

    @Override
    public PuzzleName name() {
        return PuzzleName.KNIGHTS_MEET;
    }

    @Override
    public JudgeProblem problem() {
        return problem;
    }

    @Override
    public Object solution(long[] values, Budget budget) {
        return meet(Board.CHESS, LongList.of(values), budget).json();
    }

    private MeetingView meet(Board board, LongList knights, Budget budget) {
        return new MeetingView(
                board, knights, meetings.meet(board, knights, budget).orElse(null));
    }

    private Explorer<String> explorer(Board board) {
        return new Explorer<>(PuzzleName.KNIGHT_PATH, paths.on(board));
    }

    private Board openBoard(Call call) {
        return call.read("board", size -> Notation.parseBoard(size, limits.boardSide()));
    }

    private Board blockedBoard(Call call) {
        Board open = openBoard(call);
        return call.read("blocked", list -> Notation.parseBlocked(open, list, limits.blockedSquares()));
    }

    private static Board drawable(Call call, Board board) {
        if (call.format() == Format.SVG) {
            StatedLimits.DRAWN_SQUARES.checkParameter("board", board.area());
        }
        return board;
    }
}
