package dev.puzzlepaths.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.generate.GnmRandomGraphGenerator;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.util.SupplierUtil;

/** Compares the array algorithms with JGraphT on sparse random graphs, which have long paths and many components. */
class GraphAlgorithmsTest {
    private record Adapter(SimpleGraph<Integer, DefaultEdge> peer) implements IndexedGraph {
        @Override
        public int size() {
            return peer.vertexSet().size();
        }

        @Override
        public int maxDegree() {
            return size();
        }

        @Override
        public int neighbours(int vertex, int[] into) {
            int count = 0;
            for (int next : Graphs.neighborListOf(peer, vertex)) {
                into[count++] = next;
            }
            return count;
        }
    }

    @Property(tries = 60, seed = "1")
    void agreeWithJGraphT(
            @ForAll @IntRange(min = 6, max = 250) int size,
            @ForAll @IntRange(max = 20) int tenthsOfEdges,
            @ForAll long seed) {
        SimpleGraph<Integer, DefaultEdge> peer = new SimpleGraph<>(
                SupplierUtil.createIntegerSupplier(), SupplierUtil.createDefaultEdgeSupplier(), false);
        new GnmRandomGraphGenerator<Integer, DefaultEdge>(size, size * tenthsOfEdges / 10, seed).generateGraph(peer);
        IndexedGraph graph = new Adapter(peer);

        List<DistanceTable> rows = IntStream.range(0, size)
                .mapToObj(from -> new DistanceTable(graph, from, Budget.unlimited()))
                .toList();
        int longest = 0;
        for (int from = 0; from < size; from++) {
            var paths = new BFSShortestPath<>(peer).getPaths(from);
            for (int to = 0; to < size; to++) {
                int expected = Double.isInfinite(paths.getWeight(to)) ? Outcome.NO_PATH : (int) paths.getWeight(to);
                assertThat(rows.get(from).distanceTo(to)).isEqualTo(expected);
                longest = Math.max(longest, expected);
            }
        }
        Diameter diameter = Diameter.of(graph, Budget.unlimited());
        assertThat(diameter.steps())
                .isEqualTo(longest)
                .isEqualTo(rows.get(diameter.from()).distanceTo(diameter.to()));
        if (longest > 14) {
            assertThatThrownBy(() -> new AllPairsTable(graph)).isInstanceOf(IndexOutOfBoundsException.class);
        } else {
            AllPairsTable table = new AllPairsTable(graph);
            assertThat(IntStream.range(0, size * size)
                            .filter(i -> table.distance(i / size, i % size)
                                    != rows.get(i / size).distanceTo(i % size)))
                    .isEmpty();
        }

        List<Integer> sizes = new ConnectivityInspector<>(peer)
                .connectedSets().stream().map(Set::size).toList();
        IntList isolated = IntArrayList.toList(IntStream.range(0, size).filter(vertex -> peer.degreeOf(vertex) == 0));
        assertThat(Components.of(graph, Budget.unlimited()))
                .isEqualTo(new Components(peer.edgeSet().size(), sizes.size(), Collections.max(sizes), isolated));
    }
}
