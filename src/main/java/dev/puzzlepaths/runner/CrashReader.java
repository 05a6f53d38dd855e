package dev.puzzlepaths.runner;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.puzzlepaths.runner.Executable.Crash;
import dev.puzzlepaths.runner.Source.Place;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads an uncaught exception or a sanitizer's report from standard error, and finds its line in the source. It tries
 * the forms of every language, since that of a command is not known.
 *
 * @param source null for a command that does not name one
 */
record CrashReader(String errors, @Nullable Source source) {
    private static final int LONGEST_MESSAGE = 500;

    private static final Pattern JAVA = Pattern.compile("(?m)^(?:Exception in thread \".*?\"|Caused by:) (.+)");
    private static final Pattern PYTHON = Pattern.compile("(?m)^Traceback \\(most.*\\R(?: .*\\R)++(\\S.*)");
    private static final Pattern NODE = Pattern.compile("(?m)^(\\w*Error\\b.*)\\R(?:.*\\R){0,5}?    at ");
    private static final Pattern CPP =
            Pattern.compile("(?:after throwing an instance of '|uncaught exception of type )([^'\\n]+)'?"
                    + "(?:\\R  what\\(\\): +(.*))?");
    private static final Pattern ASSERTION = Pattern.compile("(?m)^.*Assertion `(.*)' failed");
    private static final Pattern OVERFLOW =
            Pattern.compile("overflows the stack|StackOverflowError|Maximum call stack");

    /** The JDK's own frames name their module before a slash. */
    private static final Pattern JAVA_FRAME = Pattern.compile("\\tat [^/\\n]*\\(.+\\.java:(\\d{1,9})\\)");

    /** A sanitizer also reports the abort that follows an exception or an assertion, so those come before it. */
    @Nullable
    Crash read() {
        return last(CPP)
                .map(this::cppException)
                .or(() -> last(ASSERTION)
                        .map(found -> crash(false, "fails the assertion " + found.group(1), placeIn(found))))
                .or(() -> SanitizerReport.in(errors).flatMap(this::sanitizerReport))
                .or(() -> last(JAVA)
                        .filter(any -> errors.contains("Exception in thread"))
                        .map(this::javaException))
                .or(() -> last(PYTHON).map(this::pythonException))
                // Node.js adds its version only if the error was not caught.
                .or(() -> last(NODE)
                        .filter(found -> errors.indexOf("\nNode.js v", found.end()) > 0)
                        .map(found -> exception(found.group(1), placeIn(found))))
                .orElse(null);
    }

    private Crash cppException(MatchResult found) {
        return exception(found.group(1) + (found.group(2) == null ? "" : ": " + found.group(2)), placeIn(found));
    }

    /** The last cause is the root of it. */
    private Crash javaException(MatchResult found) {
        Matcher frame = JAVA_FRAME.matcher(errors);
        Place place = frame.find(found.end())
                ? placesIn(frame.group()).findFirst().orElse(new Place(Integer.valueOf(frame.group(1)), null, null))
                : Place.UNKNOWN;
        return exception(found.group(1).replaceFirst("^java\\.\\w+\\.", ""), place);
    }

    /** Python lists the deepest call last. */
    private Crash pythonException(MatchResult found) {
        return exception(found.group(1), placesIn(found.group()).reduce(Place.UNKNOWN, (outer, inner) -> inner));
    }

    private Optional<Crash> sanitizerReport(String report) {
        Place place = placesIn(report).findFirst().orElse(Place.UNKNOWN);
        return SanitizerReport.inPlainWords(report, place.text()).map(what -> crash(true, what, place));
    }

    private Optional<MatchResult> last(Pattern pattern) {
        return pattern.matcher(errors).results().reduce((earlier, later) -> later);
    }

    private Crash exception(String message, Place place) {
        return crash(false, "throws " + message.strip(), place);
    }

    private Crash crash(boolean isFromSanitizer, String what, Place deepest) {
        Place place = OVERFLOW.matcher(what).find() ? recursiveCall().orElse(deepest) : deepest;
        return new Crash(isFromSanitizer, cut(what), place.line(), place.text(), place.file());
    }

    /** A stack may end in any of the calls that repeat. Naming the first in the file keeps a report the same. */
    private Optional<Place> recursiveCall() {
        Map<Place, Long> counts = placesIn(errors).collect(groupingBy(place -> place, counting()));
        // A report may name the deepest line twice.
        return counts.keySet().stream()
                .filter(place -> counts.getOrDefault(place, 0L) > 2)
                .min(comparing(Place::line).thenComparing(Place::toString));
    }

    static String cut(String text) {
        return text.length() > LONGEST_MESSAGE ? text.substring(0, LONGEST_MESSAGE) + " ..." : text;
    }

    /** Sanitizers and Node.js list the deepest call first. */
    private Place placeIn(MatchResult trace) {
        return placesIn(errors.substring(trace.start())).findFirst().orElse(Place.UNKNOWN);
    }

    private Stream<Place> placesIn(String trace) {
        return source == null ? Stream.empty() : source.placesIn(trace);
    }
}
