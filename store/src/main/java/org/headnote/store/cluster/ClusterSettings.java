package org.headnote.store.cluster;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import org.headnote.schemas.Causes;

/** How to reach a cluster, and what to call things in it. */
public final class ClusterSettings {
    private final Function<String, Optional<String>> settings;
    private final Path dataFolder;

    private ClusterSettings(Function<String, Optional<String>> settings, Path dataFolder) {
        this.settings = settings;
        this.dataFolder = dataFolder;
    }

    /** Empty if the settings name no cluster. */
    public static Optional<ClusterSettings> from(Function<String, Optional<String>> settings, Path dataFolder) {
        boolean kafka = settings.apply("HEADNOTE_KAFKA").isPresent();
        if (kafka != settings.apply("HEADNOTE_ELASTICSEARCH").isPresent()) {
            throw new IllegalArgumentException(
                    "set both HEADNOTE_KAFKA and HEADNOTE_ELASTICSEARCH to use a cluster, or neither");
        }
        return kafka ? Optional.of(new ClusterSettings(settings, dataFolder)) : Optional.empty();
    }

    public String prefix() {
        String prefix = get("PREFIX").orElse("headnote");
        // A stop ends the prefix in every name, so that no prefix's pattern can match another's indexes.
        if (!prefix.matches("[a-z0-9][a-z0-9-]{0,59}")) {
            throw new IllegalArgumentException("HEADNOTE_PREFIX takes up to 60 small letters, digits and hyphens");
        }
        return prefix;
    }

    public Path sharedFolder() {
        return get("SHARED").map(Path::of).orElse(dataFolder.resolve("shared"));
    }

    public int partitions() {
        return number("PARTITIONS", 6);
    }

    public int shards() {
        return number("SHARDS", 1);
    }

    public Duration compactionLag() {
        return Duration.ofSeconds(number("COMPACTION_SECONDS", 86_400));
    }

    public Duration betweenFigures() {
        return Duration.ofSeconds(number("FIGURES_SECONDS", 60));
    }

    /** All the settings among which the cluster's were found. */
    public Function<String, Optional<String>> environment() {
        return settings;
    }

    /** A fresh copy of what every Kafka client needs. */
    public Properties kafka() {
        var properties = new Properties();
        Optional<String> file = get("KAFKA_CONFIG");
        if (file.isPresent()) {
            try (Reader in = Files.newBufferedReader(Path.of(file.get()))) {
                properties.load(in);
            } catch (IOException e) {
                throw new IllegalArgumentException("HEADNOTE_KAFKA_CONFIG: " + Causes.of(e), e);
            }
        }
        properties.setProperty("bootstrap.servers", get("KAFKA").orElseThrow());
        return properties;
    }

    Optional<String> get(String name) {
        return settings.apply("HEADNOTE_" + name).map(String::strip);
    }

    private int number(String name, int usual) {
        String value = get(name).orElse(String.valueOf(usual));
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException(
                    "HEADNOTE_%s takes a whole number above 0, not \"%s\"".formatted(name, value));
        }
        return Integer.parseInt(value);
    }
}
