package dev.puzzlepaths.cli;

import dev.puzzlepaths.judge.ListedProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;

@Command(name = "problems", description = "Lists the problems, with their aliases and forms.")
final class ProblemsCommand extends Subcommand implements Runnable {
    @Override
    public void run() {
        Help.TextTable table = Help.TextTable.forColumns(
                Help.defaultColorScheme(Help.Ansi.OFF),
                new Column(20, 0, Column.Overflow.SPAN),
                new Column(80, 0, Column.Overflow.WRAP));
        for (ListedProblem listed : LocalProblems.ALL.all()) {
            table.addRowValues(listed.name(), listed.title() + " (" + String.join(", ", listed.aliases()) + ")");
            table.addRowValues("", "In: " + listed.inputInWords());
            table.addRowValues("", "Out: " + listed.outputInWords());
        }
        print(table.toString());
    }
}
