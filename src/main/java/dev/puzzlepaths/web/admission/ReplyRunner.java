package dev.puzzlepaths.web.admission;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.reply.Body;
import dev.puzzlepaths.web.reply.BodyWriter;
import dev.puzzlepaths.web.reply.PuzzleName;
import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Call;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** Turns a reply's work into its bytes, within a budget, and records how that went. */
@Component
final class ReplyRunner {
    private final ReplyCache cache;
    private final SolveMetrics metrics;

    ReplyRunner(ReplyCache cache, SolveMetrics metrics) {
        this.cache = cache;
        this.metrics = metrics;
    }

    Body run(Reply<?> reply, Admission.Ticket ticket) {
        Call.Identity identity = reply.identity();
        return identity == null
                ? measure(reply, ticket.newBudget(ticket::takeSlot))
                : cache.get(identity, ticket, onTurningHeavy -> measure(reply, ticket.newBudget(onTurningHeavy)));
    }

    private Body measure(Reply<?> reply, Budget budget) {
        PuzzleName puzzle = reply.puzzle();
        long start = System.nanoTime();
        try {
            BodyWriter out = new BodyWriter(budget);
            boolean solved = write(reply, budget, out);
            if (puzzle != null) {
                metrics.answered(puzzle, solved, System.nanoTime() - start, budget.statesVisited());
            }
            return out.finish();
        } catch (Refusal refusal) {
            if (puzzle != null) {
                metrics.refused(puzzle, refusal.code(), System.nanoTime() - start, budget.statesVisited());
            }
            throw refusal;
        }
    }

    private static boolean write(Reply<?> reply, Budget budget, BodyWriter out) {
        try {
            View<?> view = reply.work().run(budget);
            view.write(reply.format(), out);
            return view.isSolved();
        } catch (IOException unreadable) {
            // The server cuts off a slow sender at the deadline, which looks like any other broken body.
            budget.checkTime();
            throw Refusal.invalidInput("The body is cut short or wrongly encoded. Send it again, whole.");
        }
    }
}
