package org.headnote.crawler.files;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.headnote.crawler.Source;
import org.headnote.crawler.courtlistener.BulkExport;

/** Works out which sources some paths hold. */
public record LocalFiles(List<Source> sources, List<Path> skipped) {

    /** Every path must exist. In a folder, hidden files are passed over and files of other kinds are skipped. */
    public static LocalFiles under(List<Path> paths) throws IOException {
        var sources = new LinkedHashMap<String, Source>();
        var skipped = new ArrayList<Path>();
        for (Path given : paths) {
            Path path = given.toRealPath();
            if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
                throw new IOException(given + " is neither a file nor a folder");
            }
            for (Path file : Files.isDirectory(path) ? filesIn(path) : List.of(path)) {
                Optional<BulkExport> export = BulkExport.containing(file);
                if (export.isPresent()) {
                    sources.putIfAbsent(export.get().input(), export.get());
                } else if (file.equals(path) || Contents.isWanted(file.toString()) || Files.isDirectory(file)) {
                    sources.putIfAbsent(file.toString(), new LocalFile(file, file.equals(path)));
                } else {
                    skipped.add(file);
                }
            }
        }
        return new LocalFiles(List.copyOf(sources.values()), skipped);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        var files = new TreeSet<Path>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return !directory.equals(folder) && isHidden(directory)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!attributes.isOther() && !isHidden(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
                // A folder that cannot be opened is listed, to fail as a file would.
                if (!(cause instanceof FileSystemLoopException) && (file.equals(folder) || !isHidden(file))) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return List.copyOf(files);
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
