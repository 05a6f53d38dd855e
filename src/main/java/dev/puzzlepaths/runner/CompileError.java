package dev.puzzlepaths.runner;

import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.judge.FindingCode;
import dev.puzzlepaths.runner.Source.Place;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A program that does not compile. The message is the start of what the compiler said. */
public final class CompileError extends Exception {
    static final String STOPPED = "The compiler was stopped, for taking more than a minute or 2 GB.";

    private static final Pattern ERROR =
            Pattern.compile("(?m)^.*?(?:error: |^(?:Sorry: )?(?=\\w+Error: )|(?=undefined reference))(.+)");

    /** Much more than the message, since the errors that say what is missing may come late. */
    final String said;

    private final Finding finding;

    private CompileError(String said, Finding finding) {
        super(StringUtils.left(said, 4 * Execution.EXCERPT), null, false, false);
        this.said = said;
        this.finding = finding;
    }

    static CompileError of(String said, Source source) {
        Matcher error = ERROR.matcher(said);
        boolean isFound = error.find();
        String text = CrashReader.cut(
                isFound ? error.group(1) : said.lines().findFirst().orElse("The compiler failed."));
        Place place = source.placesIn((isFound ? error.group() : "") + "\n" + said)
                .findFirst()
                .orElse(Place.UNKNOWN);
        String where = place.line() == null
                ? ""
                : "Line " + place.line() + (place.file() == null ? "" : " of " + place.file()) + ": ";
        return new CompileError(said, new Finding(FindingCode.COMPILE_ERROR, where + text, place.line()));
    }

    /** The first error in the compiler's words, or the language that the file turns out to be in. */
    public Finding finding() {
        return finding;
    }

    /** The finding of this error, under another code and after a sentence that explains it. */
    Finding explained(FindingCode code, String sentence) {
        return new Finding(code, sentence + " " + finding.text(), finding.line());
    }

    CompileError asWrongLanguage(String sentence) {
        return new CompileError(said, explained(FindingCode.WRONG_LANGUAGE, sentence));
    }
}
