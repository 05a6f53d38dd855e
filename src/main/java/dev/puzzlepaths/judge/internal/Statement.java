package dev.puzzlepaths.judge.internal;

import java.util.List;

/**
 * A problem in words.
 *
 * @param aliases its names on the judges that set it, in lower case
 * @param input what one run reads
 * @param output what it must print
 */
public record Statement(String title, List<String> aliases, String input, String output) {}
