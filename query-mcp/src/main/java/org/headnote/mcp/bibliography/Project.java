package org.headnote.mcp.bibliography;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.mcp.Desk;
import org.headnote.research.bibliography.Bibliography;
import org.jspecify.annotations.Nullable;

/**
 * The caller's bibliography, and the folder that goes with it. jurisd keeps one for each project, and so does the owner here,
 * so that two projects' keys never meet. Anyone else has one.
 */
public final class Project {
    private static final int MOST_RENAMED = 50;

    private final Desk desk;
    private final Path folder;
    private final Bibliography bibliography;
    private final List<String> notes = new ArrayList<>();

    private Project(Desk desk) {
        this.desk = desk;
        String user = desk.caller().user();
        if (user == null) {
            throw new IllegalArgumentException("a bibliography needs a signed-in user");
        }
        folder =
                Path.of(setting("AUSLAW_CACHE_DIR").orElse("")).toAbsolutePath().normalize();
        Function<String, Bibliography> named =
                name -> new Bibliography(desk.research(), desk.records().get(), user, name);
        Path jurisd = folder.resolve(".auslaw").resolve("citations.json");
        boolean found = isAtTheMachine() && Files.exists(jurisd);
        Bibliography own = named.apply(setting("AUSLAW_PROJECT_NAME").orElse(folder.toString()));
        bibliography = desk.caller().isOwner()
                        && (found
                                || setting("AUSLAW_PROJECT_NAME").isPresent()
                                || setting("AUSLAW_CACHE_DIR").isPresent()
                                || own.exists())
                ? own
                : named.apply("");
        if (found) {
            bibliography
                    .catchUpWith(jurisd)
                    .ifPresent(done -> notes.add("Imported %,d entries from %s.%s"
                            .formatted(
                                    done.imported(),
                                    jurisd,
                                    done.renamed().isEmpty()
                                            ? ""
                                            : " %,d keys were taken, and so were changed: %s"
                                                    .formatted(
                                                            done.renamed().size(),
                                                            done.renamed().entrySet().stream()
                                                                    .limit(MOST_RENAMED)
                                                                    .toList()))));
        }
    }

    public static Project of(Desk desk) {
        return new Project(desk);
    }

    public Bibliography bibliography() {
        return bibliography;
    }

    /** What opening it did, with these. */
    public List<String> notes(List<String> more) {
        return Stream.concat(notes.stream(), more.stream()).toList();
    }

    private Optional<String> setting(String name) {
        return desk.settings().apply(name);
    }

    private boolean isAtTheMachine() {
        return !desk.caller().remote() && desk.caller().isOwner();
    }

    Path path(String given) {
        if (!isAtTheMachine()) {
            throw new IllegalArgumentException("a path cannot be given over HTTP, since it would be the server's");
        }
        return folder.resolve(given).normalize();
    }

    /** Empty unless a file was asked for, by its path or by naming a cache folder. */
    Optional<Path> destination(@Nullable String outputPath, String ending) {
        if (outputPath == null) {
            String name = setting("AUSLAW_PROJECT_NAME")
                    .orElseGet(() -> Objects.toString(folder.getFileName(), "bibliography"));
            return setting("AUSLAW_CACHE_DIR")
                    .filter(_ -> isAtTheMachine())
                    .map(_ -> path(".auslaw/" + name.replaceAll("[/\\\\]", "_") + ending));
        }
        Path file = path(outputPath);
        if (!file.startsWith(folder) || !file.toString().endsWith(ending)) {
            throw new IllegalArgumentException("outputPath must be inside %s and end in %s".formatted(folder, ending));
        }
        return Optional.of(file);
    }

    void write(Path file, String text) {
        try {
            Files.createDirectories(folder);
            Path existing = file;
            while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
                existing = requireNonNull(existing.getParent());
            }
            if (!existing.toRealPath().startsWith(folder.toRealPath())) {
                throw new IllegalArgumentException("outputPath follows a link out of " + folder);
            }
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new IllegalArgumentException("%s cannot be written".formatted(file), e);
        }
    }
}
