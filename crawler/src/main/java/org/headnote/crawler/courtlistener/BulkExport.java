package org.headnote.crawler.courtlistener;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.Source;
import org.headnote.crawler.files.LocalFile;
import org.headnote.crawler.sources.Selection;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/** The tables of one export, which sit in one folder and share a date in their names. */
public record BulkExport(Path folder, LocalDate date) implements Source {
    private static final Pattern TABLE_FILE = Pattern.compile(
            "(?i)(opinions|opinion-clusters|citations|dockets|courts)-(\\d{4}-\\d\\d-\\d\\d)\\.csv(\\.(bz2|gz|xz|zst))?");

    public static Optional<BulkExport> containing(Path file) {
        Matcher name = TABLE_FILE.matcher(String.valueOf(file.getFileName()));
        try {
            return name.matches()
                    ? Optional.of(new BulkExport(requireNonNull(file.getParent()), LocalDate.parse(name.group(2))))
                    : Optional.empty();
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** Any one table stands for the export. */
    @Override
    public String input() {
        try {
            return tables().values().stream().findFirst().orElse(folder).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long size() throws IOException {
        return tables().values().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    @Override
    public Optional<String> fingerprint() throws IOException {
        return Optional.of(LocalFile.fingerprintOf(tables().values()));
    }

    @Override
    public void read(Sink sink) throws IOException {
        String input = input();
        read(sink, new Choice(Selection.ALL), file -> new Origin(input, file.toString(), 0), null);
    }

    /** With a {@code joinFile}, a reading that breaks goes on from the last whole table, or the last clusters given. */
    void read(Sink sink, Choice choice, Function<Path, Origin> origins, @Nullable Path joinFile) throws IOException {
        NavigableMap<String, Path> tables = tables();
        for (String needed : List.of("opinion-clusters", "opinions")) {
            if (!tables.containsKey(needed)) {
                throw new IOException(
                        "a CourtListener export needs %s-%s.csv.bz2 in the same folder".formatted(needed, date));
            }
        }
        Origin clusters = origins.apply(requireNonNull(tables.get("opinion-clusters")));
        Origin opinions = origins.apply(requireNonNull(tables.get("opinions")));
        long savedAt = Files.getLastModifiedTime(tables.get("opinions")).toMillis();
        long publishedAt = date.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
        try (var join = new ClusterJoin(joinFile, choice)) {
            for (String table :
                    choice.tables().stream().filter(tables::containsKey).toList()) {
                if (join.recalls(table)) {
                    continue;
                }
                Path file = requireNonNull(tables.get(table));
                try (var rows = new BulkTable(file, date, origins.apply(file), sink)) {
                    join.load(table, rows);
                } catch (IOException | UncheckedIOException e) {
                    // Half a table would give cases without their dissents or citations, and pass them off as whole.
                    throw new IOException("%s: %s".formatted(file.getFileName(), Causes.of(e)), e);
                }
            }
            join.clusters(
                    (id, line, content) -> {
                        var origin = new Origin(clusters.input(), clusters.file(), line);
                        if (content.length > Original.MOST_BYTES) {
                            sink.failed(Failure.inSource(origin, Original.TOO_LARGE, new byte[0]));
                        } else {
                            sink.found(new Found(
                                    Found.name(ClusterReader.SOURCE, id),
                                    Format.COURTLISTENER,
                                    origin,
                                    content,
                                    publishedAt,
                                    savedAt,
                                    null));
                        }
                    },
                    sink::flush);
            join.orphans((id, line, content) -> sink.failed(Failure.inSource(
                    new Origin(opinions.input(), opinions.file(), line),
                    "this opinion belongs to cluster %s, which the export lacks".formatted(id),
                    content)));
        } catch (DataAccessException e) {
            throw new IOException(
                    "the tables could not be joined in %s: %s"
                            .formatted(
                                    joinFile == null ? "the temporary folder" : joinFile,
                                    Causes.of(e.getMostSpecificCause())),
                    e);
        }
    }

    private NavigableMap<String, Path> tables() throws IOException {
        var tables = new TreeMap<String, Path>();
        try (Stream<Path> files = Files.list(folder)) {
            files.sorted().forEach(file -> {
                Matcher name = TABLE_FILE.matcher(String.valueOf(file.getFileName()));
                if (name.matches() && name.group(2).equals(date.toString())) {
                    tables.putIfAbsent(name.group(1).toLowerCase(Locale.ROOT), file);
                }
            });
        }
        return tables;
    }
}
