package dev.puzzlepaths.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Lets tests in other packages see every detour of a problem. */
public final class Detours {
    private Detours() {}

    public static List<Clues.Detour> of(ListedProblem listed) {
        return listed.described.detours.get();
    }

    public static List<Clues.Detour> shuffled(ListedProblem listed, long seed) {
        List<Clues.Detour> detours = new ArrayList<>(of(listed));
        Collections.shuffle(detours, new Random(seed));
        return detours;
    }
}
