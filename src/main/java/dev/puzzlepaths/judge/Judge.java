package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import dev.puzzlepaths.search.Seeds;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.function.IntFunction;
import org.apache.commons.io.function.IOConsumer;
import tools.jackson.core.io.NumberOutput;

/** Writes a problem's inputs and right outputs. A file is written a case at a time, and is never one large string. */
public record Judge(JudgeProblem problem, Budget budget) {
    /** What the output says where there is no path. */
    public static final String IMPOSSIBLE = "Impossible";

    /** Answering so many cases before printing any of them lets the cache misses of table look-ups overlap. */
    private static final int BATCH = 64;

    private static final int LONGEST_LINE = (Long.MIN_VALUE + "\n").length();
    private static final byte[] IMPOSSIBLE_BYTES = IMPOSSIBLE.getBytes(UTF_8);

    /**
     * Writes traps and then random cases. If the traps do not all fit, they fill half of the file. A file of one case
     * is the trap whose number is the seed, or a random case if there is no such trap.
     */
    public void generateInput(int count, long seed, OutputStream out) throws IOException {
        List<long[]> all = problem.traps();
        boolean namesATrap = count == 1 && seed >= 1 && seed <= all.size();
        List<long[]> traps = namesATrap ? List.of(all.get((int) seed - 1)) : all;
        int trapCount = traps.size() <= count ? traps.size() : count / 2;
        Random random = Seeds.random(seed);
        IntFunction<long[]> caseAt = index -> index < trapCount ? traps.get(index) : problem.randomCase(random);
        write(out, text -> writeInput(count, caseAt, text));
    }

    public void writeInput(int count, IntFunction<long[]> caseAt, Writer text) throws IOException {
        text.write(problem.form().counted() ? count + "\n" : "");
        for (int i = 0; i < count; i++) {
            budget.visit(1);
            text.append(problem.line(caseAt.apply(i))).append('\n');
        }
    }

    public void writeOutput(List<long[]> cases, Writer text) throws IOException {
        for (long[] values : cases) {
            budget.visit(1);
            problem.print(values, text, budget);
            text.write('\n');
        }
    }

    /** Allocates nothing for a one-number answer. If a search gives up, what was written must be thrown away. */
    public void answer(Cases cases, OutputStream out) throws IOException {
        if (problem instanceof TextProblem) {
            write(out, text -> cases.forEach(values -> writeOutput(List.of(values), text)));
            return;
        }
        long[] batch = new long[BATCH];
        byte[] buffer = new byte[2 * BATCH * LONGEST_LINE];
        cases.rewind();
        for (int left = cases.size(), length = 0; left > 0; left -= BATCH) {
            length = print(batch, cases.answerNext(batch, budget), buffer, length);
            if (length > buffer.length / 2 || left <= BATCH) {
                out.write(buffer, 0, length);
                length = 0;
            }
        }
    }

    /** Puts the first answers into the buffer as lines, from that place on, and returns where they end. */
    private static int print(long[] answers, int count, byte[] buffer, int start) {
        int length = start;
        for (int i = 0; i < count; i++) {
            if (answers[i] == Outcome.NO_PATH) {
                System.arraycopy(IMPOSSIBLE_BYTES, 0, buffer, length, IMPOSSIBLE_BYTES.length);
                length += IMPOSSIBLE_BYTES.length;
            } else {
                length = NumberOutput.outputLong(answers[i], buffer, length);
            }
            buffer[length++] = '\n';
        }
        return length;
    }

    /** The buffer has a long text encoded in pieces. It is small, since an archive takes one for each file. */
    static void write(OutputStream out, IOConsumer<Writer> content) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 512);
        content.accept(text);
        text.flush();
    }

    /** The right output of one run, as a string. */
    public static String output(JudgeProblem problem, List<long[]> cases, Budget budget) {
        return cases.stream()
                .map(values -> budget.temporarily(() -> problem.output(values, budget)))
                .collect(joining("\n", "", "\n"));
    }

    public static int countTokens(String text) {
        return new StringTokenizer(text).countTokens();
    }

    /** An answer as the output writes it. */
    public static String token(long answer) {
        return answer == Outcome.NO_PATH ? IMPOSSIBLE : Long.toString(answer);
    }
}
