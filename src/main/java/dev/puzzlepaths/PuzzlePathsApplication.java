package dev.puzzlepaths;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

/** Starts the service. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class PuzzlePathsApplication {
    public static void main(String[] args) {
        SpringApplication.run(PuzzlePathsApplication.class, args);
    }
}
