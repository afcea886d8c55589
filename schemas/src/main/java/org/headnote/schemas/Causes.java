package org.headnote.schemas;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Puts a fault in words for the person who has to mend it. */
public final class Causes {
    private Causes() {}

    public static String of(Throwable fault) {
        return switch (fault) {
            case UncheckedIOException wrapped -> of(requireNonNull(wrapped.getCause()));
            case NoSuchFileException missing -> "no such file or folder: " + missing.getFile();
            case AccessDeniedException denied -> "permission denied: " + denied.getFile();
            case FileAlreadyExistsException taken -> "a file is in the way of a folder: " + taken.getFile();
            case EOFException _ -> "the file ends too soon, as if its download was cut short";
            case OutOfMemoryError _ -> "out of memory: raise the heap, as with HEADNOTE_JAVA_OPTS=-Xmx4g";
            default -> requireNonNullElse(fault.getMessage(), fault.toString());
        };
    }
}
