package dev.puzzlepaths.primepath;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.SearchTree;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.function.IntPredicate;

/**
 * A shortest ladder between two primes of 2 to 18 digits, searched from both ends in order of {@link MoveCosts}.
 *
 * <p>With levels 0 to a complete at one end and 0 to b at the other, every ladder that costs at most a + b + 1 has a
 * move from one tree to the other. Ladder costs are even, so each two new levels decide one more length, and nothing is
 * searched twice. Time and space grow with the length's excess over the differing digits, not with the primes' count.
 */
final class LadderSearch {
    private final long from;
    private final long to;
    private final Budget budget;
    private final LadderSide forward;
    private final LadderSide backward;
    private LongList ladder = LongList.of();

    private LadderSearch(PrimeSieve sieve, long from, long to, LongList pseudoprimes, Budget budget) {
        this.from = from;
        this.to = to;
        this.budget = budget;
        CandidateBatch batch = new CandidateBatch(sieve, Decimal.length(from), budget);
        forward = new LadderSide(from, to, batch, pseudoprimes, budget);
        backward = new LadderSide(to, from, batch, pseudoprimes, budget);
    }

    /**
     * A shortest ladder, or an empty list if there is none of at most that many steps. Pseudoprimes can only add
     * ladders, so one whose every rung is then proved prime is shortest; any other is banned and the search repeated.
     */
    static LongList shortest(PrimeSieve sieve, long from, long to, long maxSteps, Budget budget) {
        long fewestSteps = PrimeMoves.differingDigits(from, to);
        LongList pseudoprimes = new LongArrayList();
        while (fewestSteps <= maxSteps) {
            LongList ladder;
            try {
                ladder =
                        budget.temporarily(() -> new LadderSearch(sieve, from, to, pseudoprimes, budget).run(maxSteps));
            } catch (Refusal gaveUp) {
                Long proved = gaveUp.lowerBound();
                throw gaveUp.withLowerBound(proved == null ? fewestSteps : Math.max(proved, fewestSteps));
            }
            int known = pseudoprimes.size();
            for (long rung : ladder) {
                if (!sieve.isPrime(rung)) {
                    pseudoprimes.add(rung);
                }
            }
            if (pseudoprimes.size() == known) {
                return ladder;
            }
            fewestSteps = ladder.size() - 1L;
        }
        return LongList.of();
    }

    private LongList run(long maxSteps) {
        int direct = forward.tree().numberOf(to);
        if (direct != SearchTree.NONE) {
            return forward.tree().pathTo(direct);
        }
        int firstTry = PrimeMoves.differingDigits(from, to) + 1;
        for (int steps = firstTry; steps <= maxSteps && ladder.isEmpty(); steps++) {
            if (forward.isExhausted() || backward.isExhausted()) {
                break;
            }
            try {
                if (steps > firstTry) {
                    smallerSide().addLevel();
                }
                growAndJoin(smallerSide(), steps);
            } catch (Refusal gaveUp) {
                throw gaveUp.withLowerBound(steps);
            }
        }
        return ladder;
    }

    private LadderSide smallerSide() {
        return forward.tree().size() <= backward.tree().size() ? forward : backward;
    }

    /** Adds a level to one side, and stops at the first ladder of that many steps: all shorter ones are ruled out. */
    private void growAndJoin(LadderSide side, int steps) {
        SearchTree near = side.tree();
        SearchTree far = (side == forward ? backward : forward).tree();
        NeighbourFilter filter = new NeighbourFilter(far, budget);
        IntPredicate joins = number -> {
            int neighbour = filter.shallowestNeighbour(near.state(number));
            if (neighbour == SearchTree.NONE || near.depth(number) + 1 + far.depth(neighbour) > steps) {
                return false;
            }
            ladder = side == forward ? join(number, neighbour) : join(neighbour, number);
            return true;
        };
        for (int number = 0; number < near.size(); number++) {
            budget.visit(1);
            if (joins.test(number)) {
                return;
            }
        }
        side.addLevelUntil(joins);
        budget.release(filter.bytes());
    }

    private LongList join(int lastForward, int firstBackward) {
        LongList joined = forward.tree().pathTo(lastForward);
        for (int at = firstBackward; at != SearchTree.NONE; at = backward.tree().parent(at)) {
            joined.add(backward.tree().state(at));
        }
        return joined;
    }
}
