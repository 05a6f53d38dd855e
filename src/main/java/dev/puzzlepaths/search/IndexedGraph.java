package dev.puzzlepaths.search;

/** An undirected graph whose vertices are numbered from 0, so that searches can use plain arrays. */
public interface IndexedGraph {
    int size();

    /** An upper bound on the number of neighbours of a vertex. */
    int maxDegree();

    /** Writes a vertex's neighbours to the start of an array of {@link #maxDegree} entries, and returns how many. */
    int neighbours(int vertex, int[] into);
}
