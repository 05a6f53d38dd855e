package dev.puzzlepaths.web;

import static dev.puzzlepaths.web.request.Produces.JSON;
import static dev.puzzlepaths.web.request.Produces.SVG;
import static dev.puzzlepaths.web.request.Produces.TEXT;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.KnightPathSolver;
import dev.puzzlepaths.knights.MeetingSolver;
import dev.puzzlepaths.knights.Notation;
import dev.puzzlepaths.knights.TourSolver;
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
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Upload;
import dev.puzzlepaths.web.view.KnightPathView;
import dev.puzzlepaths.web.view.MeetingView;
import dev.puzzlepaths.web.view.TourView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import it.unimi.dsi.fastutil.longs.LongList;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Knights", description = "Shortest paths, the meeting of knights (hihoCoder 1308) and closed tours.")
class KnightsController {
    private final KnightPathSolver paths;
    private final MeetingSolver meetings;
    private final TourSolver tours;
    private final StatedLimits limits;

    KnightsController(KnightPathSolver paths, MeetingSolver meetings, TourSolver tours, StatedLimits limits) {
        this.paths = paths;
        this.meetings = meetings;
        this.tours = tours;
        this.limits = limits;
    }

    @GetMapping(
            path = "/knights-meet",
            produces = {JSON, TEXT, SVG})
    @Operation(
            summary = "The square that all the knights reach in the least total of moves",
            description = "The reply has each knight's path. Knights may share a square.")
    Reply<MeetingReply> knightsMeet(
            @Parameter(description = "The knights' squares, separated by commas.", example = "B2,D3,F4") @RequestParam
                    String knights,
            @ParameterObject BoardParams layout,
            Format format) {
        Board board = drawable(layout, format);
        LongList squares = Refusal.blaming("knights", () -> meetings.parseKnights(board, knights));
        return Reply.cacheable(
                PuzzleName.KNIGHTS_MEET,
                budget -> new MeetingView(
                        board, squares, meetings.meet(board, squares, budget).orElse(null)));
    }

    @GetMapping(
            path = "/knight-path",
            produces = {JSON, TEXT, SVG})
    @Operation(
            summary = "A knight's shortest path between two squares",
            description = "A board with nothing blocked may have a billion squares a side.")
    Reply<KnightPathReply> knightPath(
            @ParameterObject SquareParams squares, @ParameterObject BoardParams layout, Format format) {
        Board board = drawable(layout, format);
        Puzzle<String> puzzle = paths.on(board);
        Ends ends = squares.check(puzzle, format);
        return Reply.cacheable(
                PuzzleName.KNIGHT_PATH,
                budget -> new KnightPathView(
                        board, ends.from(), ends.to(), puzzle.solve(ends.from(), ends.to(), budget)));
    }

    @GetMapping(
            path = "/knight-tour",
            produces = {JSON, TEXT, SVG})
    @Operation(
            summary = "A closed tour of every square, or the reason why there is none",
            description = "Built in linear time, on boards of up to a million squares.")
    Reply<TourReply> knightTour(
            @Parameter(description = "The tour's first square, as `B2` or as `x:y` counted from 1.", example = "A1")
                    @RequestParam(defaultValue = "A1")
                    String from,
            @Parameter(description = BoardParams.SIZE, example = BoardParams.CHESS)
                    @RequestParam(name = "board", defaultValue = BoardParams.CHESS)
                    String size,
            Format format) {
        Board board = drawable(new BoardParams(size, null), format);
        long start = Refusal.blaming("from", () -> Notation.parseSquare(board, from));
        return Reply.cacheable(PuzzleName.KNIGHT_TOUR, budget -> new TourView(board, tours.tour(board, start, budget)));
    }

    @GetMapping("/knight-path/hint")
    @Operation(summary = "Every square that starts a knight's shortest path", description = Explorer.HINT)
    Reply<HintReply<String>> knightPathHint(
            @ParameterObject SquareParams squares, @ParameterObject BoardParams layout, Format format) {
        Explorer<String> explorer = explorer(layout.check(limits));
        return explorer.hint(squares.check(explorer.puzzle(), format));
    }

    @GetMapping(
            path = "/knight-path/layers",
            produces = {JSON, SVG})
    @Operation(summary = "The layers of a breadth-first search between two squares", description = Explorer.LAYERS)
    Reply<LayersReply<String>> knightPathLayers(
            @ParameterObject SquareParams squares, @ParameterObject BoardParams layout, Format format) {
        Explorer<String> explorer = explorer(layout.check(limits));
        return explorer.layers(squares.check(explorer.puzzle(), format));
    }

    @GetMapping("/knight-path/random")
    @Operation(summary = "Two squares an exact number of knight's moves apart", description = Explorer.RANDOM)
    Reply<RandomReply<String>> knightPathRandom(
            @ParameterObject RandomParams params, @ParameterObject BoardParams layout) {
        Board board = layout.check(limits);
        StatedLimits.RANDOM_SQUARES.checkParameter("board", board.area());
        return explorer(board).random(params, paths.arena(board));
    }

    @PostMapping("/knight-path/verify")
    @Operation(summary = "Whether a player's knight's path is legal, and shortest", description = Explorer.VERIFY)
    @RequestBody(
            description = Bodies.PATH,
            required = true,
            content =
                    @Content(
                            schema = @Schema(implementation = Bodies.SquarePath.class),
                            examples = @ExampleObject(Bodies.KNIGHT_PATH)))
    Reply<VerifyReply> knightPathVerify(@ParameterObject BoardParams layout, Upload body) {
        return explorer(layout.check(limits)).verify(body);
    }

    private Explorer<String> explorer(Board board) {
        return new Explorer<>(PuzzleName.KNIGHT_PATH, paths.on(board));
    }

    private Board drawable(BoardParams layout, Format format) {
        Board board = layout.check(limits);
        if (format == Format.SVG) {
            StatedLimits.DRAWN_SQUARES.checkParameter("board", board.area());
        }
        return board;
    }
}
