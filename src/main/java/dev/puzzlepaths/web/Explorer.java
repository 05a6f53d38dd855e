package dev.puzzlepaths.web;

import dev.puzzlepaths.explore.Hint;
import dev.puzzlepaths.explore.Layers;
import dev.puzzlepaths.explore.RandomPuzzle;
import dev.puzzlepaths.explore.Verification;
import dev.puzzlepaths.search.Arena;
import dev.puzzlepaths.search.Puzzle;
import dev.puzzlepaths.web.json.HintReply;
import dev.puzzlepaths.web.json.LayersReply;
import dev.puzzlepaths.web.json.RandomReply;
import dev.puzzlepaths.web.json.VerifyReply;
import dev.puzzlepaths.web.reply.PuzzleName;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.PathSubmission;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Upload;
import dev.puzzlepaths.web.view.LayersView;
import java.util.concurrent.ThreadLocalRandom;

/** The routes that every single-path puzzle has. A controller only supplies the puzzle. */
record Explorer<P>(PuzzleName name, Puzzle<P> puzzle) {
    static final String HINT =
            "Every next position that keeps the path shortest, ascending, and how many shortest paths there are.";
    static final String LAYERS =
            "What plain breadth-first search finds, a whole layer at a time, up to the target or 10,000 states.";
    static final String RANDOM =
            "Two ends whose shortest path has exactly that many steps, or `no-such-puzzle` if there are none.";
    static final String VERIFY =
            "A wrong entry in the path is a 200 with its `index` and `reason`. A bad end is a 400.";

    private static final int PICKED_SEEDS = 1_000_000_000;

    Reply<HintReply<P>> hint(Ends ends) {
        return Reply.cacheable(name, budget -> {
            HintReply<P> hint = HintReply.of(puzzle, Hint.of(puzzle, ends.from(), ends.to(), budget));
            return View.json(hint, hint.reachable());
        });
    }

    Reply<LayersReply<P>> layers(Ends ends) {
        return Reply.cacheable(
                name, budget -> new LayersView<>(puzzle, ends.to(), Layers.of(puzzle, ends.from(), ends.to(), budget)));
    }

    Reply<RandomReply<P>> random(RandomParams params, Arena arena) {
        Long given = params.seed();
        long seed = given == null ? ThreadLocalRandom.current().nextInt(PICKED_SEEDS) : given;
        StatedLimits.SEED.checkParameter("seed", seed);
        Reply.Work<RandomReply<P>> work = budget -> {
            RandomPuzzle drawn = RandomPuzzle.draw(arena, params.steps(), seed, budget);
            return View.json(new RandomReply<>(
                    puzzle.position(drawn.from()), puzzle.position(drawn.to()), params.steps(), seed));
        };
        return given == null ? Reply.fresh(name, work) : Reply.cacheable(name, work);
    }

    Reply<VerifyReply> verify(Upload body) {
        return Reply.fresh(name, budget -> {
            PathSubmission sent = PathSubmission.read(body, budget);
            Ends ends = Ends.of(sent.from(), sent.to(), puzzle, Format.JSON);
            return View.json(VerifyReply.of(Verification.of(puzzle, ends.from(), ends.to(), sent.path(), budget)));
        });
    }
}
