package dev.puzzlepaths.web;

import dev.puzzlepaths.explore.Hint;
import dev.puzzlepaths.explore.Layers;
import dev.puzzlepaths.explore.RandomPuzzle;
import dev.puzzlepaths.explore.Verification;
import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.search.Arena;
import dev.puzzlepaths.search.Puzzle;
import dev.puzzlepaths.web.json.HintReply;
import dev.puzzlepaths.web.json.LayersReply;
import dev.puzzlepaths.web.json.RandomReply;
import dev.puzzlepaths.web.json.VerifyReply;
import dev.puzzlepaths.web.reply.PuzzleName;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Call;
import dev.puzzlepaths.web.request.PathSubmission;
import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Upload;
import dev.puzzlepaths.web.view.LayersView;
import java.util.concurrent.ThreadLocalRandom;

/** The four routes that every single-path puzzle has. A controller only supplies the puzzle. */
record Explorer<P>(PuzzleName name, Puzzle<P> puzzle) {
    private static final int PICKED_SEEDS = 1_000_000_000;

    Reply<HintReply<P>> hint(Call call) {
        Ends ends = Ends.of(call, puzzle);
        return Reply.cacheable(call, name, budget -> {
            HintReply<P> hint = HintReply.of(puzzle, Hint.of(puzzle, ends.from(), ends.to(), budget));
            return View.json(hint, hint.reachable());
        });
    }

    Reply<LayersReply<P>> layers(Call call) {
        Ends ends = Ends.of(call, puzzle);
        return Reply.cacheable(
                call,
                name,
                budget -> new LayersView<>(puzzle, ends.to(), Layers.of(puzzle, ends.from(), ends.to(), budget)));
    }

    Reply<RandomReply<P>> random(Call call, Arena arena) {
        long steps = call.read("steps", Decimal::parse);
        long seed = call.has("seed")
                ? call.number("seed", StatedLimits.SEED)
                : ThreadLocalRandom.current().nextInt(PICKED_SEEDS);
        Reply.Work<RandomReply<P>> work = budget -> {
            RandomPuzzle drawn = RandomPuzzle.draw(arena, steps, seed, budget);
            return View.json(
                    new RandomReply<>(puzzle.position(drawn.from()), puzzle.position(drawn.to()), steps, seed));
        };
        return call.has("seed") ? Reply.cacheable(call, name, work) : Reply.fresh(call, name, work);
    }

    Reply<VerifyReply> verify(Call call, Limit bodyBytes) {
        Upload body = call.body(bodyBytes);
        return Reply.fresh(call, name, budget -> {
            PathSubmission sent = PathSubmission.read(body, budget);
            Ends ends = Ends.of(sent.from(), sent.to(), puzzle, call.format());
            return View.json(VerifyReply.of(Verification.of(puzzle, ends.from(), ends.to(), sent.path(), budget)));
        });
    }
}
