package dev.puzzlepaths.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.puzzlepaths.client.api.CatchThatCowApi;
import dev.puzzlepaths.client.api.JudgeApi;
import dev.puzzlepaths.client.api.KnightsApi;
import dev.puzzlepaths.client.api.PrimePathApi;
import dev.puzzlepaths.client.model.NumberTable;
import dev.puzzlepaths.testing.Service;
import java.io.File;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Calls each solver through the client that openapi-generator makes from the committed document. */
class GeneratedClientIT {
    private final ApiClient client = new ApiClient();

    GeneratedClientIT() {
        client.updateBaseUri(Service.shared().url(""));
    }

    @Test
    void callsEachSolver() throws ApiException {
        PrimePathApi primes = new PrimePathApi(client);
        KnightsApi knights = new KnightsApi(client);

        assertThat(primes.primePath(1033L, 8179L, null).getPath()).hasSize(7).endsWith(8179L);
        assertThat(primes.primeGraph(4L).getDiameter().getSteps()).isEqualTo(8);
        assertThat(primes.primePathHint(1033L, 8179L, null).getNext()).containsExactly(1031L, 1039L, 1733L);
        assertThat(knights.knightsMeet("B2,D3,F4", null, null, null).getSquare())
                .isEqualTo("D3");
        assertThat(knights.knightPath("A1", "B2", "3", null, null).getReachable())
                .isFalse();
        assertThat(knights.knightTour("A1", "5x6", null, null).getTour()).hasSize(30);
        assertThat(new CatchThatCowApi(client).catchCow(5L, 17L, null).getMoves())
                .hasSize(3);
        assertThat(catchThrowableOfType(ApiException.class, () -> primes.primePath(4L, 5L, null))
                        .getResponseBody())
                .contains("not-prime");
    }

    @Test
    void sendsJsonAndFiles() throws ApiException {
        NumberTable ends = new NumberTable().from(List.of(1033L)).to(List.of(8179L, 1033L));
        File input = new File("src/test/resources/cases/prime-path.in");
        File output = new File("src/test/resources/cases/prime-path.ans");

        assertThat(new PrimePathApi(client).primePathTable(ends).getSteps()).containsExactly(List.of(6L, 0L));
        assertThat(new JudgeApi(client).check("prime-path", input, output, null).getVerdict())
                .hasToString("accepted");
    }
}
