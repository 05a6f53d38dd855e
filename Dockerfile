# The runtime image needs Java 25 or later, for its class cache.
ARG BUILD_IMAGE=eclipse-temurin:25-jdk
ARG RUNTIME_IMAGE=eclipse-temurin:25-jre

FROM ${BUILD_IMAGE} AS build
WORKDIR /build
COPY mvnw pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
RUN ./mvnw --batch-mode --no-transfer-progress -Dmaven.test.skip package \
 && java -Djarmode=tools -jar target/puzzle-paths.jar extract --layers --destination layers

FROM ${RUNTIME_IMAGE}
WORKDIR /app
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
# A training run records the classes that start-up loads. The cache holds only for the same collector.
# Cached adapters are machine code for the builder's processor, and crash an older one (JDK-8388703).
RUN java -XX:+UseG1GC -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:AOTCacheOutput=classes.aot -Dspring.context.exit=onRefresh -jar puzzle-paths.jar
USER 10001:10001
EXPOSE 8080
ENTRYPOINT ["java", "-XX:+UseG1GC", "-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", "-XX:AOTCache=classes.aot", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "-jar", "puzzle-paths.jar"]
