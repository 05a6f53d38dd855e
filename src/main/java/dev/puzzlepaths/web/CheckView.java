package dev.puzzlepaths.web;

import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.judge.internal.Finding;
import dev.puzzlepaths.judge.internal.Screen;
import dev.puzzlepaths.judge.internal.Task;
import dev.puzzlepaths.web.json.CheckReply;
import dev.puzzlepaths.web.reply.BodyWriter;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Format;
import java.util.List;

/** A checked output, as JSON or as a short screen. */
record CheckView(Task task, Verdict verdict, List<Finding> findings, CheckReply reply) implements View<CheckReply> {
    @Override
    public void write(Format format, BodyWriter out) {
        if (format == Format.JSON) {
            out.json(reply);
            return;
        }
        Screen screen = new Screen(headline());
        screen.addFindings(findings);
        screen.addSentence(
                "Likely cause",
                reply.likelyCause() == null ? null : reply.likelyCause().explanation());
        Verdict.Difference smallest = verdict.smallestWrong();
        if (smallest != null && smallest.expected() != null && !stopsEarly()) {
            long[] values = smallest.expected().values().toLongArray();
            screen.addBlock(
                    "Smallest wrong case, on line " + smallest.expected().line(),
                    task.problem().line(values));
            screen.addBlock("Expected", smallest.expected().answer());
            screen.addBlock("Got", smallest.actual() == null ? "" : smallest.actual());
            screen.addSentence("Why", smallest.reason());
            screen.addSentence("A right path", task.cluesFor(List.of(values)).path(values));
        }
        out.print(screen.toString());
    }

    private boolean stopsEarly() {
        return findings.stream().anyMatch(finding -> finding.code().equals("stops-early"));
    }

    private String headline() {
        String cases = Text.count(verdict.cases(), "case");
        int wrongCases = verdict.wrong() - (verdict.hasSurplus() ? 1 : 0);
        if (verdict.wrong() == 0) {
            return "Accepted: " + cases + ".";
        }
        if (stopsEarly()) {
            return "Wrong answer: the output stops early.";
        }
        return "Wrong answer" + (wrongCases == 0 ? "" : " on " + wrongCases + " of " + cases)
                + (verdict.hasSurplus() ? ", with output left over." : ".");
    }
}
