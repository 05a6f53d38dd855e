package dev.puzzlepaths.knights;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds a knight's path over every square of a small block, between two given squares. Depth-first, trying the square
 * with the fewest ways on first (Warnsdorff's rule), and backing up as soon as any square is stranded.
 */
final class BlockPath {
    private final int[][] neighbours;
    private final int[] freeNeighbours;
    private final boolean[] visited;
    private final int[] path;
    private final int end;

    private BlockPath(Board block, int end) {
        this.end = end;
        int area = (int) block.area();
        neighbours = IntStream.range(0, area)
                .mapToObj(square -> block.successors(square)
                        .longStream()
                        .mapToInt(Math::toIntExact)
                        .toArray())
                .toArray(int[][]::new);
        freeNeighbours = Arrays.stream(neighbours).mapToInt(list -> list.length).toArray();
        visited = new boolean[area];
        path = new int[area];
    }

    /** The squares in order. Such a path must exist. */
    static int[] between(Board block, long start, long end) {
        BlockPath search = new BlockPath(block, (int) end);
        if (!search.extend(0, (int) start)) {
            throw new IllegalStateException("No path covers the block " + block.size());
        }
        return search.path;
    }

    private boolean extend(int length, int square) {
        path[length] = square;
        if (square == end) {
            return length == path.length - 1;
        }
        mark(square, true);
        for (int next : choices(square, length + 2 == path.length)) {
            if (extend(length + 1, next)) {
                return true;
            }
        }
        mark(square, false);
        return false;
    }

    private void mark(int square, boolean isVisited) {
        visited[square] = isVisited;
        for (int next : neighbours[square]) {
            freeNeighbours[next] += isVisited ? -1 : 1;
        }
    }

    /** A square with one free neighbour must come next, or it would have no way out; two such cannot both. */
    private List<Integer> choices(int square, boolean isLastMove) {
        List<Integer> free = new ArrayList<>();
        for (int next : neighbours[square]) {
            if (!visited[next] && (next == end) == isLastMove) {
                free.add(next);
            }
        }
        if (isLastMove) {
            return free;
        }
        free.sort(Comparator.comparingInt(next -> freeNeighbours[next]));
        long forced = free.stream().filter(next -> freeNeighbours[next] <= 1).count();
        return forced > 1 || freeNeighbours[end] == 0 ? List.of() : forced == 1 ? free.subList(0, 1) : free;
    }
}
