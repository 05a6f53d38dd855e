package dev.puzzlepaths.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.puzzlepaths.client.api.CatchThatCowApi;
import dev.puzzlepaths.client.api.KnightsApi;
import dev.puzzlepaths.client.api.PrimePathApi;
import dev.puzzlepaths.testing.Service;
import org.junit.jupiter.api.Test;

/** Calls each solver through the client that openapi-generator makes from the committed document. */
class GeneratedClientIT {
    @Test
    void callsEachSolver() throws ApiException {
        ApiClient client = new ApiClient();
        client.updateBaseUri(Service.shared().url(""));
        PrimePathApi primes = new PrimePathApi(client);
        KnightsApi knights = new KnightsApi(client);

        assertThat(primes.primePath(1033L, 8179L, null).getPath()).hasSize(7).endsWith(8179L);
        assertThat(primes.primeGraph(4L).getDiameter().getSteps()).isEqualTo(8);
        assertThat(primes.primePathHint(1033L, 8179L).getNext()).containsExactly(1031L, 1039L, 1733L);
        assertThat(knights.knightsMeet("B2,D3,F4", null, null, null).getSquare())
                .isEqualTo("D3");
        assertThat(knights.knightPath("A1", "B2", "3", null, null).getReachable())
                .isFalse();
        assertThat(knights.knightTour("A1", "5x6", null).getTour()).hasSize(30);
        assertThat(new CatchThatCowApi(client).catchCow(5L, 17L, null).getMoves())
                .hasSize(3);
        assertThat(catchThrowableOfType(ApiException.class, () -> primes.primePath(4L, 5L, null))
                        .getResponseBody())
                .contains("not-prime");
    }
}
